import type { Session } from "../../api/types";

/** The part of a Session that the table shows. A preview and a replay have one too. */
export type Standing = Pick<
  Session,
  "status" | "players" | "roundsPlayed" | "totalRounds" | "leaders" | "winners" | "lastRound" | "next"
>;

/** By seat, with a number after a name that two players share. */
export function namesOf({ players }: Standing): string[] {
  return players.map(({ name, seat }) => {
    const isShared = players.some((other) => other.seat !== seat && other.name === name);
    return `${name ?? "Open seat"}${isShared ? ` (${seat + 1})` : ""}`;
  });
}
