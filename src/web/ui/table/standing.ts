import type { Round, Session } from "../../../api/types";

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

export function peopleCount({ players }: Standing): number {
  return players.filter((player) => player.kind !== "computer").length;
}
