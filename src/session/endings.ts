// What ends a game early. The page asks these before it offers a step.

import type { Length } from "../games/game";
import { isFixed } from "../games/length";
import { hasEnoughPlayers } from "./seats";
import type { Status } from "./status";

/** Otherwise a stop finishes the game, and the leaders win. */
export function stopAbandons(length: Length, status: Status): boolean {
  return isFixed(length) || status === "waiting";
}

/** Whether a game in play is abandoned when the players in these seats leave. */
export function leavingAbandons(players: readonly { left: string | null }[], seats: number[]): boolean {
  return !hasEnoughPlayers(players.filter((_, seat) => !seats.includes(seat)));
}
