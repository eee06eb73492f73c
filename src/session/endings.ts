// What ends a game early, and what keeps it from having a rematch. The page asks these before it offers a step.

import type { Kind, Length } from "../games/game";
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

/** An open seat keeps a game from starting, and an ended one from having a rematch. */
export function hasOpenSeat(players: readonly { kind: Kind }[]): boolean {
  return players.some(({ kind }) => kind === "open");
}
