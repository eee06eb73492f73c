// Plays the coming turn for those who have not moved, so that the table can go on without them.

import { wasDropped } from "./dropped-moves";
import { checkTurn } from "./move";
import { isRefusal, type Refusal, refuseField } from "./refusal";
import {
  awaitedSeats,
  type PendingMove,
  roundsPlayed,
  type SeatChange,
  type State,
  turnsIn,
  withProgress,
} from "./state";
import { turnOfSeat } from "./turn";

export interface StandIn {
  type: "stand-in";
  /** Null: everybody who is awaited. */
  seat: number | null;
  /** Null: the current round. */
  round: number | null;
  entropy: string;
}

export function standIn(state: State, { seat, round, entropy }: StandIn): State | SeatChange | Refusal {
  const move = { guess: null, entropy, isStandIn: true };
  if (round !== null && round <= roundsPlayed(state)) return seat === null ? state : { state, seat };
  if (seat !== null && hasMoved(state, seat, round, move)) return { state, seat };
  // Without the seat, a retry would play the next player's turn as well.
  if (state.progress.next && !turnsIn(state).isOneTurn && round !== null && seat === null)
    return refuseField(
      "/seat",
      "Players take turns in this game, so send `seat` with `round` to say whose turn to play.",
    );
  const next = checkTurn(state, round, seat);
  if (isRefusal(next)) return next;

  const absent = seat === null ? awaitedSeats(state) : [seat];
  const moves = next.moves.map((own, at) => (absent.includes(at) ? move : own));
  return withProgress(state, { next: { ...next, moves } });
}

/** In the current round. */
function hasMoved(state: State, seat: number, round: number | null, move: PendingMove): boolean {
  const { next, partialRound, droppedRound } = state.progress;
  if (round !== null && round !== roundsPlayed(state) + 1) return false;
  if (next?.moves[seat] || wasDropped(state, seat, round, move)) return true;
  if (round === droppedRound?.number) return droppedRound.seats.includes(seat);
  return round === partialRound?.number && turnOfSeat(partialRound, seat) !== undefined;
}
