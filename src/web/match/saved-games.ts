// The summaries behind "Your games".

import type { Session } from "../../api/types";
import type { Status } from "../../session/status";
import type { Credentials } from "./credentials";
import { isAcrossDevices, takesPart } from "./read";

export interface SavedGame {
  id: string;
  game: string;
  /** `left`: the game goes on without this browser. */
  status: Status | "left";
  /** The round that is to come, if that is known. */
  round?: number;
  names: string[];
  /** Whether others can change it while this browser is not looking. */
  isShared?: boolean;
  createdAt?: string;
  expiresAt: number;
}

/** Null for a game that nobody has moved in or been invited to, which is not worth coming back to. */
export function summaryOf(session: Session, credentials: Credentials): SavedGame | null {
  const { id, game, status, roundsPlayed, players, version, createdAt, expiresAt } = session;
  const isShared = isAcrossDevices({ session, credentials });
  if (version === 1 && status === "playing" && !isShared) return null;
  return {
    id,
    game,
    status: status === "playing" && !takesPart({ session, credentials }) ? "left" : status,
    round: roundsPlayed + 1,
    names: players.flatMap(({ name }) => name ?? []),
    isShared,
    createdAt,
    expiresAt: Date.parse(expiresAt),
  };
}

export function isUnfinished({ status }: SavedGame): boolean {
  return status === "waiting" || status === "playing";
}

/** Unfinished first, then the most recently played. */
export function listGames(games: SavedGame[], now: number): SavedGame[] {
  return games
    .filter((game) => game.expiresAt > now)
    .sort((a, b) => Number(isUnfinished(b)) - Number(isUnfinished(a)) || b.expiresAt - a.expiresAt);
}

export function stateText({ status, round }: SavedGame): string {
  if (status === "playing") return round ? `In round ${round}` : "Unfinished";
  return { waiting: "Not started", finished: "Finished", abandoned: "Abandoned", left: "Left" }[status];
}
