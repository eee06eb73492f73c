// Keeps what the server promised and what this browser sent, to hold each proof against them.

import type { Round, Session } from "../../api/types";
import {
  type Attempt,
  faultAgainstLog,
  type LoggedTurns,
  roundOfKey,
  turnKey,
} from "../../audit/fairness-log";
import { faultInProofs } from "../../audit/proofs";
import { choicesOf } from "../games";
import type { MoveRequest, Press } from "./state";

/** How many rounds back the page looks after a reload. */
export const REMEMBERED_ROUNDS = 200;

/** The part that outlasts a reload, and that tabs share. */
export interface Testimony {
  readonly notes: LoggedTurns;
  /** The first check that failed. Nothing clears it. */
  readonly alarm: { round: number; reason: string } | null;
}

export interface Witness extends Testimony {
  /** By the entropy that went with each. Never stored: on a shared device, that would show a guess to the next player. */
  readonly guesses: Record<string, string>;
}

export const NO_WITNESS: Witness = { notes: {}, alarm: null, guesses: {} };

export function comingTurn({ roundsPlayed, partialRound }: Session): string {
  return turnKey(roundsPlayed + 1, partialRound?.proofs.length ?? 0);
}

/** The first commitment shown for a turn is the one that counts. */
export function noteCommitment(witness: Witness, session: Session): Witness {
  const turn = comingTurn(session);
  if (!session.next || witness.notes[turn]) return witness;
  return {
    ...witness,
    notes: { ...witness.notes, [turn]: { commitment: session.next.commitment, sent: [] } },
  };
}

/** The same move keeps its entropy, from any tab, so that it is a repeat. Another guess gets its own. */
export function entropyFor(witness: Witness, turn: string, seat: number, { guess, entropy }: Press): string {
  const isSameMove = (attempt: Attempt) =>
    attempt.seat === seat && witness.guesses[attempt.entropy] === guess;
  return witness.notes[turn]?.sent.find(isSameMove)?.entropy ?? entropy;
}

export function noteMove(
  witness: Witness,
  { turn, seat, entropy, guess }: MoveRequest,
  isAccepted: boolean,
): Witness {
  const { commitment = "" } = witness.notes[turn] ?? {};
  const notes = mergeNotes(witness.notes, { [turn]: { commitment, sent: [{ seat, entropy, isAccepted }] } });
  return { ...witness, notes, guesses: guess ? { ...witness.guesses, [entropy]: guess } : witness.guesses };
}

/** Every copy of a round is checked. `session` is the newest, which knows of everyone who had left by then. */
export function checkRound(
  witness: Witness,
  round: Round | null | undefined,
  session: Session,
  isComplete: boolean,
): Witness {
  if (!round || witness.alarm) return witness;
  const reason =
    faultInProofs(round, session.players, choicesOf(session.game), isComplete) ??
    faultAgainstLog(round, session.players, witness.notes, witness.guesses);
  return reason ? { ...witness, alarm: { round: round.number, reason } } : witness;
}

/** Adds what another tab, or this one before a reload, has witnessed. */
export function recall<Own extends Testimony>(own: Own, other: Testimony): Own {
  return { ...own, notes: mergeNotes(own.notes, other.notes), alarm: own.alarm ?? other.alarm };
}

export function recentTestimony({ notes, alarm }: Testimony, roundsPlayed: number): Testimony {
  const recent = Object.entries(notes).filter(
    ([turn]) => roundOfKey(turn) > roundsPlayed - REMEMBERED_ROUNDS,
  );
  return { notes: Object.fromEntries(recent), alarm };
}

function mergeNotes(own: LoggedTurns, other: LoggedTurns): LoggedTurns {
  const merged = { ...own };
  for (const [turn, note] of Object.entries(other)) {
    const known = own[turn] ?? note;
    const attempts = new Map(known.sent.map((attempt) => [attempt.entropy, attempt]));
    for (const attempt of note.sent)
      if (!attempts.get(attempt.entropy)?.isAccepted) attempts.set(attempt.entropy, attempt);
    merged[turn] = { commitment: known.commitment, sent: [...attempts.values()] };
  }
  return merged;
}
