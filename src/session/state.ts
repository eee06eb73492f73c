// These shapes are stored as they stand. Changing one needs a new format: see store/formats.ts.

import type { Kind, Length, Occupant, ScoredPlay } from "../games/game";
import { type GameId, gameById, type Roll } from "../games/registry";
import type { Holder } from "./permissions";
import type { TurnProof } from "./public";
import type { Status } from "./status";

export interface Seat {
  /** Null while the seat is open or empty. */
  name: string | null;
  kind: Kind;
  left: "quit" | "removed" | null;
}

/** One token's role and seats. */
export interface Grant extends Holder {
  tokenHash: string;
}

/** Who plays what. It changes only as people come and go, and a rematch copies it. */
export interface Table extends Length {
  game: GameId;
  players: Seat[];
  /** Null without a lobby. */
  maxPlayers: number | null;
  isRematch: boolean;
  grants: Grant[];
}

export interface PendingMove {
  guess: string | null;
  entropy: string;
}

export interface PlayedRound extends ScoredPlay<Roll> {
  proofs: TurnProof[];
}

/** All that changes in play. Lists are by seat; times are milliseconds since 1970. */
export interface Progress {
  status: Status;
  version: number;
  scores: number[];
  /** The coming turn, with its secrets. Null unless playing. */
  next: { seed: string; commitment: string; moves: (PendingMove | null)[] } | null;
  partialRound: PlayedRound | null;
  stoppedBy: number[] | null;
  /** Reserved first, and published once that session exists. */
  rematch: { id: string; published: boolean } | null;
  createdAt: number;
  expiresAt: number;
}

export interface State {
  table: Table;
  progress: Progress;
  lastRound: PlayedRound | null;
}

/** The outcome of a command. Where nothing changed, `state` is the very object that was passed in. */
export interface Change {
  state: State;
  /** The rounds that it completed. */
  played: PlayedRound[];
}

/** A state after a command that concerned one seat. */
export interface SeatChange {
  state: State;
  seat: number;
}

/** All that the pure step needs from outside. */
export interface World {
  now: number;
  lifetimeMs: number;
  newSeed(): string;
  playedRound(number: number): PlayedRound;
}

export function roundsPlayed(state: State): number {
  return state.lastRound?.number ?? 0;
}

export function occupantsOf(players: Seat[]): Occupant[] {
  return players.map(({ kind, left }) => (left ? null : kind === "computer" ? kind : "person"));
}

/** The people who have yet to move in the coming turn. */
export function awaitedSeats({ table, progress: { next, partialRound } }: State): number[] {
  if (!next) return [];
  const movers = gameById(table.game).movers(occupantsOf(table.players), partialRound);
  return movers?.filter((seat) => !next.moves[seat]) ?? [];
}

export function withProgress(state: State, changes: Partial<Progress>): State {
  return { ...state, progress: { ...state.progress, ...changes } };
}

export function withTable(state: State, changes: Partial<Table>): State {
  return { ...state, table: { ...state.table, ...changes } };
}
