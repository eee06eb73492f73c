import type { GameInfo } from "../api/types";

/** The reply of `GET /games`, which the build writes in. */
declare const GAME_INFO: GameInfo[];

export const GAMES = GAME_INFO;

export function findGame(id: string | undefined): GameInfo | undefined {
  return GAMES.find((game) => game.id === id);
}
