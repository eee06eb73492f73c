// Moves that were accepted, but that no round will show. Each leaves a fingerprint, so that its retry is still a repeat.

import { sha256Hex } from "../fairness/hash";
import { scoresBefore, seatsWhere } from "../games/scores";
import { type PendingMove, type PlayedRound, roundsPlayed, type State, turnsIn, withProgress } from "./state";
import { turnOfSeat } from "./turn";

/** Drops one seat's pending move unseen, or everybody's. */
export function dropPendingMoves(state: State, onlySeat?: number): State {
  const { next } = state.progress;
  if (!next) return state;
  const isDropped = (seat: number) => onlySeat === undefined || seat === onlySeat;
  const dropped = next.moves.map((move, seat) => (isDropped(seat) ? move : null));
  const moves = next.moves.map((move, seat) => (isDropped(seat) ? null : move));
  return withProgress(withFingerprints(state, dropped), { next: { ...next, moves } });
}

/** Takes back the rolls of a round in which not everybody has had a turn. */
export function dropUnfinishedRound(state: State): State {
  const { partialRound } = state.progress;
  if (!partialRound) return state;
  const dropped = state.table.players.map((_, seat) => playedMove(partialRound, seat));
  return withProgress(withFingerprints(state, dropped), {
    partialRound: null,
    droppedRound: { number: partialRound.number, seats: seatsWhere(dropped, Boolean) },
    scores: scoresBefore(partialRound),
  });
}

/** `round` is the one that the request names, if any. */
export function wasDropped(state: State, seat: number, round: number | null, move: PendingMove): boolean {
  const { droppedMoves } = state.progress;
  // Where players take turns, a roll that names no round is always a new one.
  if (droppedMoves.length === 0 || (round === null && !turnsIn(state).isOneTurn)) return false;
  return droppedMoves.includes(fingerprintOf(seat, round ?? roundsPlayed(state) + 1, move));
}

/** The move that a seat sent for that round, or null if it has had no turn in it. */
export function playedMove(round: PlayedRound, seat: number): PendingMove | null {
  const turn = turnOfSeat(round, seat);
  if (!turn) return null;
  return {
    guess: turn.guesses?.[seat] ?? null,
    entropy: turn.proof.entropy[seat] ?? "",
    isStandIn: turn.standIns.includes(seat),
  };
}

/** `moves` are of the current round, by seat. */
function withFingerprints(state: State, moves: (PendingMove | null)[]): State {
  const round = roundsPlayed(state) + 1;
  const added = moves.flatMap((move, seat) => (move ? fingerprintOf(seat, round, move) : []));
  return withProgress(state, { droppedMoves: [...state.progress.droppedMoves, ...added] });
}

function fingerprintOf(seat: number, round: number, move: PendingMove): string {
  const { guess, entropy, isStandIn = false } = move;
  return sha256Hex(JSON.stringify([seat, round, guess, entropy, isStandIn]));
}
