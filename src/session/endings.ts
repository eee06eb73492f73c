// What ends a game early, and who then wins. The page asks these before it offers a step.

import type { Length } from "../games/game";
import { isFixed } from "../games/length";
import { leadersOf, seatsWhere } from "../games/scores";
import type { Player, View } from "./public";
import { hasEnoughPlayers, isEmpty } from "./seats";
import type { Status } from "./status";

/** An early stop abandons the game. A game of no set length is meant to end by a stop, which finishes it. */
export function isStopEarly(length: Length, status: Status): boolean {
  return isFixed(length) || status === "waiting";
}

/** Whether a game in play is abandoned when the players in these seats leave. */
export function leavingAbandons(players: readonly { left: string | null }[], seats: number[]): boolean {
  return !hasEnoughPlayers(players.filter((_, seat) => !seats.includes(seat)));
}

type Contender = Pick<Player, "name" | "kind" | "score" | "isOut">;

export function isInContention(player: Contender): boolean {
  return !isEmpty(player) && !player.isOut;
}

export function leadingSeats(players: Contender[]): number[] {
  return leadersOf(players.map((player) => (isInContention(player) ? player.score : null)));
}

type Outcome = Pick<View, "status" | "hasResult" | "leaders" | "stoppedBy"> & { players: Contender[] };

/** Nobody wins a game by abandoning it while ahead, unless everybody stops together. */
export function winningSeats({ status, hasResult, players, leaders, stoppedBy }: Outcome): number[] {
  if (!hasResult) return [];
  const people = seatsWhere(players, (player) => player.kind !== "computer" && isInContention(player));
  const isTogether = people.length > 1 && people.every((seat) => stoppedBy?.includes(seat));
  return status === "finished" || isTogether ? leaders : leaders.filter((seat) => !stoppedBy?.includes(seat));
}
