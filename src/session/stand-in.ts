// Plays the coming turn for those who have not moved, so that the table can go on without them.

import { checkTurn } from "./move";
import { isRefusal, type Refusal, refuseField } from "./refusal";
import { awaitedSeats, roundsPlayed, type SeatChange, type State, turnsIn, withProgress } from "./state";
import { turnOfSeat } from "./turn";

export interface StandIn {
  type: "stand-in";
  seat: number | null;
  /** Null: the current round. */
  round: number | null;
  entropy: string;
}

export function standIn(state: State, command: StandIn): State | SeatChange | Refusal {
  const { round, entropy } = command;
  const { isOneTurn } = turnsIn(state);
  const seat = isOneTurn ? null : command.seat;
  if (round !== null && isPlayed(state, round, seat)) return seat === null ? state : { state, seat };
  // Without the seat, a retry would play the next player's turn as well.
  if (state.progress.next && !isOneTurn && round !== null && seat === null)
    return refuseField(
      "/seat",
      "Players take turns in this game, so send `seat` with `round` to say whose turn to play.",
    );
  const next = checkTurn(state, round, seat);
  if (isRefusal(next)) return next;

  const awaited = awaitedSeats(state);
  const moves = next.moves.map((move, at) =>
    awaited.includes(at) ? { guess: null, entropy, isStandIn: true } : move,
  );
  return withProgress(state, { next: { ...next, moves } });
}

function isPlayed(state: State, round: number, seat: number | null): boolean {
  const { partialRound } = state.progress;
  if (round <= roundsPlayed(state)) return true;
  return round === partialRound?.number && seat !== null && turnOfSeat(partialRound, seat) !== undefined;
}
