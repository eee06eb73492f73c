// These shapes are stored as they stand. Changing one needs a new format and an upgrade: see store/log.ts.

import type { Proof } from "../fairness/proof";
import type { Kind, Roll, ScoredPlay } from "../games/game";

export const STATUSES = ["waiting", "playing", "finished", "abandoned"] as const;
export type Status = (typeof STATUSES)[number];

export interface Player {
  /** Null while the seat is open. */
  name: string | null;
  kind: Kind;
}

/** What one token may do. */
export interface Grant {
  tokenHash: string;
  role: "creator" | "invite";
  seats: number[];
}

/** Who plays what. Only joining changes it, and a rematch copies it. */
export interface Table {
  game: string;
  players: Player[];
  totalRounds: number | null;
  grants: Grant[];
}

export interface PendingMove {
  guess: string | null;
  entropy: string;
}

/** All that changes in play. Lists are by seat; times are milliseconds since 1970. */
export interface Progress {
  status: Status;
  version: number;
  scores: number[];
  /** The coming round, with its secrets. Null unless playing. */
  next: { seed: string; commitment: string; moves: (PendingMove | null)[] } | null;
  stoppedBy: number[] | null;
  /** Reserved first, and published once that session exists. */
  rematch: { id: string; published: boolean } | null;
  createdAt: number;
  expiresAt: number;
}

export interface Round<R extends Roll = Roll> extends ScoredPlay<R> {
  proof: Proof;
}

export interface State {
  table: Table;
  progress: Progress;
  lastRound: Round | null;
}

/** The outcome of a command. Where nothing changed, `state` is the very object that was passed in. */
export interface Change {
  state: State;
  played: Round[];
}

/** All that the pure step needs from outside. */
export interface World {
  now: number;
  lifetimeMs: number;
  newSeed(): string;
  playedRound(number: number): Round;
}

export function roundsPlayed(state: State): number {
  return state.lastRound?.number ?? 0;
}

export function hasEnded(status: Status): boolean {
  return status === "finished" || status === "abandoned";
}

export function seatsOfKind(players: Player[], kind: Kind): number[] {
  return players.map((_, seat) => seat).filter((seat) => players[seat]?.kind === kind);
}

/** The people who have yet to move in the coming round. */
export function awaitedSeats({ table, progress: { next } }: State): number[] {
  return next ? seatsOfKind(table.players, "human").filter((seat) => !next.moves[seat]) : [];
}

export function withProgress(state: State, changes: Partial<Progress>): State {
  return { ...state, progress: { ...state.progress, ...changes } };
}
