// These shapes are stored as they stand. Changing one needs a new format: see store/formats.ts.

import type { Kind, Length, Occupant, ScoredPlay, Turns } from "../games/game";
import { type GameId, gameById, type Roll } from "../games/registry";
import { seatsWhere } from "../games/scores";
import { turnsFor } from "../games/turns";
import type { Hosts, Identity, TableFacts } from "./permissions";
import type { TurnProof } from "./public";
import { wasLeftAfterStart } from "./seats";
import type { Status } from "./status";

export interface Seat {
  /** Both are null while the seat is empty. */
  id: number | null;
  name: string | null;
  kind: Kind;
  left: "quit" | "removed" | null;
}

/** Someone at the table who has no seat in this game. */
export interface Benched {
  id: number;
  name: string;
  /** They have had no seat since they came. */
  isLatecomer: boolean;
}

/** Someone who won earlier games of the series, whether or not they are still here. */
export interface Winner {
  id: number;
  name: string;
  wins: number;
  /** The token with which they can come back. Null for a computer, and where several people shared it. */
  tokenHash: string | null;
}

/** One token's role and people. */
export interface Grant extends Identity {
  tokenHash: string;
}

export interface Lobby {
  hosts: Hosts;
  maxPlayers: number;
  /** Null for a lobby that has only a link. */
  codeHash: string | null;
}

/** Who plays what. It changes only as people come and go, and a rematch copies it. */
export interface Table extends Length {
  game: GameId;
  players: Seat[];
  /** Longest waiting first. */
  bench: Benched[];
  /** The standings before this game, best first. */
  earlierWinners: Winner[];
  /** The highest id that the series has issued. */
  lastId: number;
  /** Null for a game on one device. */
  lobby: Lobby | null;
  previousId: string | null;
  /** Its place in the series, from 0. Of two games with the same code, the higher is the newer. */
  place: number;
  grants: Grant[];
}

export interface PendingMove {
  guess: string | null;
  entropy: string;
  isStandIn?: boolean;
}

/** What a rematch changes. Null where nothing was chosen. */
export interface Choices extends Length {
  game: GameId | null;
  lineup: number[] | null;
}

/** It is reserved first, and published once that session exists. */
export interface Rematch {
  id: string;
  published: boolean;
  choices: Choices;
  /** The seats that do not come along. Only a migration sets it. */
  droppedSeats?: number[];
}

export interface PlayedRound extends ScoredPlay<Roll> {
  proofs: TurnProof[];
  standIns: number[];
}

export interface ComingTurn {
  seed: string;
  commitment: string;
  moves: (PendingMove | null)[];
}

/** All that changes in play. Lists are by seat; times are milliseconds since 1970. */
export interface Progress {
  status: Status;
  version: number;
  scores: number[];
  /** Settled at the start, by how many play. */
  rollsTogether: boolean;
  /** The coming turn, with its secrets. Null unless playing. */
  next: ComingTurn | null;
  /** A fingerprint of each accepted move that no round shows, so that a retry of it is still a repeat. */
  droppedMoves: string[];
  partialRound: PlayedRound | null;
  /** The unfinished round that an early end has taken back, and the seats that had rolled in it. */
  droppedRound: { number: number; seats: number[] } | null;
  /** The seats that were left while the game went on. `left` cannot tell, since it is also set after the end. */
  outSeats: number[];
  stoppedBy: number[] | null;
  /** Stored, because a game that was abandoned before format 5 has none, however far it got. */
  hasResult: boolean;
  /** By id, the version that each person's last rename made. */
  renamedAt: Record<number, number>;
  rematch: Rematch | null;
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

export function newSeat(id: number, name: string, kind: Kind): Seat {
  return { id, name, kind, left: null };
}

export function roundsPlayed(state: State): number {
  return state.lastRound?.number ?? 0;
}

export function rematchIdOf({ rematch }: Progress): string | null {
  return rematch?.published ? rematch.id : null;
}

export function tableFacts({ table: { players, bench, lobby }, progress }: State): TableFacts {
  return {
    players,
    bench,
    status: progress.status,
    hosts: lobby?.hosts ?? null,
    rematchId: rematchIdOf(progress),
  };
}

export function occupantsOf(players: Pick<Seat, "kind" | "left">[]): Occupant[] {
  return players.map(({ kind, left }) => (left ? null : kind === "computer" ? kind : "person"));
}

/** How this session's rounds divide into turns. */
export function turnsIn({ table, progress }: State): Turns<Roll> {
  return turnsFor(gameById(table.game), progress.rollsTogether);
}

/** The people who have yet to move in the coming turn. */
export function awaitedSeats(state: State): number[] {
  const { next, partialRound } = state.progress;
  if (!next) return [];
  const movers = turnsIn(state).movers(occupantsOf(state.table.players), partialRound);
  return movers?.filter((seat) => !next.moves[seat]) ?? [];
}

/** If the game is still in play, whoever has left it is out. */
export function withLeaversOut(state: State): State {
  if (state.progress.status !== "playing") return state;
  const outSeats = seatsWhere(state.table.players, wasLeftAfterStart);
  return withProgress(state, { outSeats });
}

export function withProgress(state: State, changes: Partial<Progress>): State {
  return { ...state, progress: { ...state.progress, ...changes } };
}

export function withTable(state: State, changes: Partial<Table>): State {
  return { ...state, table: { ...state.table, ...changes } };
}
