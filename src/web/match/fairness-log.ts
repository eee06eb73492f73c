// Logs what the server promised and what this browser sent, and checks each round against that.

import type { Round, Session } from "../../api/types";
import {
  type Attempt,
  faultAgainstLog,
  type LoggedTurns,
  roundOfKey,
  turnKey,
} from "../../audit/fairness-log";
import { faultInProofs } from "../../audit/proofs";
import { findGame } from "../games";

/** How many rounds back the page looks after a reload. */
export const REMEMBERED_ROUNDS = 200;

/** It outlasts a reload, and tabs share it. */
export interface FairnessLog {
  turns: LoggedTurns;
  /** The first check that failed. Nothing clears it. */
  alarm: { round: number; reason: string } | null;
  /** Each guess, by the entropy sent with it. */
  guesses: Record<string, string>;
}

export const EMPTY_LOG: FairnessLog = { turns: {}, alarm: null, guesses: {} };

export function comingTurn({ roundsPlayed, partialRound }: Session): string {
  return turnKey(roundsPlayed + 1, partialRound?.proofs.length ?? 0);
}

/** The first commitment shown for a turn is the one that counts. */
export function logCommitment(log: FairnessLog, session: Session): FairnessLog {
  const turn = comingTurn(session);
  if (!session.next || log.turns[turn]) return log;
  return { ...log, turns: { ...log.turns, [turn]: { commitment: session.next.commitment, sent: [] } } };
}

/** The entropy with which any tab has sent this very move. Sending it again makes the move a repeat. */
export function entropyFor(log: FairnessLog, turn: string, seat: number, guess?: string): string | undefined {
  const isSameMove = (attempt: Attempt) => attempt.seat === seat && log.guesses[attempt.entropy] === guess;
  return log.turns[turn]?.sent.find(isSameMove)?.entropy;
}

export function logMove(
  log: FairnessLog,
  { turn, seat, entropy, guess }: Attempt & { turn: string; guess?: string },
  isAccepted: boolean,
): FairnessLog {
  const { commitment = "" } = log.turns[turn] ?? {};
  const turns = mergeTurns(log.turns, { [turn]: { commitment, sent: [{ seat, entropy, isAccepted }] } });
  return { ...log, turns, guesses: guess ? { ...log.guesses, [entropy]: guess } : log.guesses };
}

/** Every copy of a round is checked. `session` is the newest, so it knows everyone who had left by then. */
export function checkRound(
  log: FairnessLog,
  round: Round | null | undefined,
  session: Session,
  isComplete: boolean,
): FairnessLog {
  if (!round || log.alarm) return log;
  const reason =
    faultInProofs(
      round,
      session.players,
      findGame(session.game)?.choices ?? [],
      isComplete,
      session.rollsTogether,
    ) ?? faultAgainstLog(round, session.players, log.turns, log.guesses);
  return reason ? { ...log, alarm: { round: round.number, reason } } : log;
}

/** Adds what another tab has logged, or this one before a reload. */
export function mergeLogs(own: FairnessLog, other: FairnessLog): FairnessLog {
  const guesses = { ...other.guesses, ...own.guesses };
  return { turns: mergeTurns(own.turns, other.turns), alarm: own.alarm ?? other.alarm, guesses };
}

/** The guess that the server has accepted from this browser for the coming turn. */
export function pendingGuess({ turns, guesses }: FairnessLog, session: Session): string | undefined {
  return guesses[turns[comingTurn(session)]?.sent.find(({ isAccepted }) => isAccepted)?.entropy ?? ""];
}

export function recentTurns({ turns }: FairnessLog, roundsPlayed: number): LoggedTurns {
  const isRecent = (key: string) => roundOfKey(key) > roundsPlayed - REMEMBERED_ROUNDS;
  return Object.fromEntries(Object.entries(turns).filter(([key]) => isRecent(key)));
}

function mergeTurns(own: LoggedTurns, other: LoggedTurns): LoggedTurns {
  const merged = { ...own };
  for (const [key, turn] of Object.entries(other)) {
    const known = own[key] ?? turn;
    const attempts = new Map(known.sent.map((attempt) => [attempt.entropy, attempt]));
    for (const attempt of turn.sent)
      if (!attempts.get(attempt.entropy)?.isAccepted) attempts.set(attempt.entropy, attempt);
    merged[key] = { commitment: known.commitment, sent: [...attempts.values()] };
  }
  return merged;
}
