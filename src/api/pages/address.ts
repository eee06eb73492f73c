import { type AnyGame, GAMES } from "../../games/registry";

export function gameAt(pathname: string): AnyGame | undefined {
  const id = pathname.match(/^\/(?:play|embed)\/([^/]+)\/?$/)?.[1];
  return GAMES.find((game) => game.id === id);
}

export function sessionIdAt(pathname: string): string | undefined {
  return pathname.match(/^\/s\/([^/]+)\/?$/)?.[1];
}

/** The code as it was typed, which may have spaces in it. */
export function codeAt(pathname: string): string | undefined {
  const typed = pathname.match(/^\/j\/([^/]+)\/?$/)?.[1];
  try {
    return typed && decodeURIComponent(typed);
  } catch {
    return undefined;
  }
}
