import type { Round, Session } from "../../../api/types";
import { type Turn, turnsOf } from "../../../session/turn";
import { knownRounds } from "../../match/read";
import type { Match } from "../../match/state";

/** The part of a Session that the table shows. A preview and a replay have one too. */
export type Standing = Pick<
  Session,
  | "status"
  | "players"
  | "roundsPlayed"
  | "totalRounds"
  | "targetScore"
  | "leaders"
  | "winners"
  | "lastRound"
  | "partialRound"
  | "next"
>;

/** More seats than this are a crowd, which is ranked and not listed in playing order. */
export const MOST_IN_ORDER = 8;

/** The round that holds the last turn. */
export function latestRound({ partialRound, lastRound }: Standing): Round | null {
  return partialRound ?? lastRound;
}

export function lastTurn(standing: Standing): { round: Round; turn: Turn } | null {
  const round = latestRound(standing);
  const turn = round && turnsOf(round).at(-1);
  return turn ? { round, turn } : null;
}

/** Oldest first. A replay knows rounds that it has yet to show. */
export function roundsShown(match: Match, standing: Standing): Round[] {
  const last = latestRound(standing)?.number ?? 0;
  return knownRounds(match).filter((round) => round.number <= last);
}
