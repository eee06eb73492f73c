// The part of a session that the table shows. The preview before a game and a replay each have one too.

import type { Round, Session } from "../../../api/types";
import { hasReachedTarget } from "../../../games/length";
import { labelsOf, namesOf } from "../../../session/names";
import { type Turn, turnsOf } from "../../../session/turn";
import { knownRounds, phaseOf, yourSeats } from "../read";
import { lengthOf, previewPlayers } from "../setup";
import type { Match } from "../state";
import { nameList, type Text } from "./text";

type Totals = "players" | "bench" | "standings" | "leaders" | "winners";
type Progress = "status" | "roundsPlayed" | "lastRound" | "partialRound" | "next";
export type Board = Pick<Session, Totals | Progress | "totalRounds" | "targetScore">;

export function boardOf(match: Match): Board {
  const { session, replay, rounds, setup } = match;
  if (session && phaseOf(match) !== "replaying") return session;
  const roundsPlayed = replay?.shown ?? 0;
  const lastRound = rounds[roundsPlayed] ?? null;
  const players = (session?.players ?? previewPlayers(setup)).map((player) => ({
    ...player,
    score: lastRound?.scores[player.seat] ?? 0,
  }));
  const undecided = { status: "playing" as const, partialRound: null, next: null, leaders: [], winners: [] };
  return { ...lengthOf(setup), ...undecided, players, bench: [], standings: [], roundsPlayed, lastRound };
}

export function namesAt(match: Match, seats: number[]): Text {
  return nameList(namesOf(boardOf(match)), seats);
}

export function namesFor(match: Match, ids: number[]): Text {
  const labels = labelsOf(boardOf(match));
  return nameList(ids.flatMap((id) => labels.get(id) ?? []));
}

export function isLastByTarget(board: Board): boolean {
  return hasReachedTarget(
    board,
    board.players.map(({ score }) => score),
  );
}

export function lastTurn({ partialRound, lastRound }: Board): { round: Round; turn: Turn } | null {
  const round = partialRound ?? lastRound;
  const turn = round && turnsOf(round).at(-1);
  return turn ? { round, turn } : null;
}

/** Where everybody rolls at once, a page shows and reads out only its own rolls. */
export function rollsShown(match: Match, rolls: Round["rolls"]): Round["rolls"] {
  return match.session?.rollsTogether
    ? rolls.filter(({ seat }) => yourSeats(match).includes(seat ?? -1))
    : rolls;
}

/** Oldest first. A replay knows rounds that it has yet to show. */
export function roundsShown(match: Match): Round[] {
  const last = lastTurn(boardOf(match))?.round.number ?? 0;
  return knownRounds(match).filter((round) => round.number <= last);
}
