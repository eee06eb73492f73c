import { type AnyGame, GAMES } from "../../games/registry";

export function gameAt(pathname: string): AnyGame | undefined {
  const id = pathname.match(/^\/(?:play|embed)\/([^/]+)\/?$/)?.[1];
  return GAMES.find((game) => game.id === id);
}

export function sessionIdAt(pathname: string): string | undefined {
  return pathname.match(/^\/s\/([^/]+)\/?$/)?.[1];
}
