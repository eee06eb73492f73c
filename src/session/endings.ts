// What ends a game early, and who then wins. The page asks these before it offers a step.

import type { Length } from "../games/game";
import { isFixed } from "../games/length";
import { seatsWhere } from "../games/scores";
import type { View } from "./public";
import { hasEnoughPlayers, isEmpty } from "./seats";
import type { Status } from "./status";

/** Otherwise a stop finishes the game. */
export function stopAbandons(length: Length, status: Status): boolean {
  return isFixed(length) || status === "waiting";
}

/** Whether a game in play is abandoned when the players in these seats leave. */
export function leavingAbandons(players: readonly { left: string | null }[], seats: number[]): boolean {
  return !hasEnoughPlayers(players.filter((_, seat) => !seats.includes(seat)));
}

type Outcome = Pick<View, "status" | "hasResult" | "leaders" | "stoppedBy"> & {
  players: Pick<View["players"][number], "name" | "kind">[];
};

/** Nobody wins a game by abandoning it while ahead, unless everybody stops together. */
export function winningSeats({ status, hasResult, players, leaders, stoppedBy }: Outcome): number[] {
  if (!hasResult) return [];
  const people = seatsWhere(players, (player) => player.kind !== "computer" && !isEmpty(player));
  const isTogether = people.length > 1 && people.every((seat) => stoppedBy?.includes(seat));
  return status === "finished" || isTogether ? leaders : leaders.filter((seat) => !stoppedBy?.includes(seat));
}
