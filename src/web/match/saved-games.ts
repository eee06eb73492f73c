// The summaries behind "Your games".

import type { Session } from "../../api/types";
import { namesOf } from "../../session/names";
import { withoutEmpty } from "../../session/seats";
import type { Status } from "../../session/status";
import type { Credentials } from "./access";
import { isAcrossDevices, seatToMove, takesPart, yourSeats } from "./read";
import { standingsShown } from "./screen/result";
import { nameList, type Text, text, winsList } from "./screen/text";

export interface SavedGame {
  id: string;
  game: string;
  /** `left`: the table goes on without this browser. */
  status: Status | "left";
  /** The round that is to come, if that is known. */
  round?: number;
  names: string[];
  /** Only a series of several games has them. */
  standings?: Session["standings"];
  isYourTurn?: boolean;
  /** Whether others can change it while this browser is not looking. */
  isShared?: boolean;
  createdAt?: string;
  expiresAt: number;
}

/** Null for a game that is not worth coming back to: this browser has no part in it, or nothing has happened in it. */
export function summaryOf(session: Session, credentials: Credentials | null): SavedGame | null {
  const { id, game, status, roundsPlayed, version, createdAt, expiresAt } = session;
  const you = { session, credentials };
  const isShared = isAcrossDevices(you);
  if (!takesPart(you) && yourSeats(you).length === 0) return null;
  if (version === 1 && status === "playing" && !isShared) return null;
  return {
    id,
    game,
    status: takesPart(you) ? status : "left",
    round: roundsPlayed + 1,
    names: namesOf(session, withoutEmpty(session.players)),
    // Whoever has left hears of no later game, so their count of wins would go stale.
    standings: session.previousId && takesPart(you) ? standingsShown(session) : undefined,
    isYourTurn: isShared && seatToMove(you) !== undefined,
    isShared,
    createdAt,
    expiresAt: Date.parse(expiresAt),
  };
}

export function isUnfinished({ status }: SavedGame): boolean {
  return status === "waiting" || status === "playing";
}

/**
 * The newest game of each series, with those that wait for this player first. All games of a series have
 * the same token, which `tokenOf` gives. Only the server knows whether a game has expired, so none is left out.
 */
export function listGames(games: SavedGame[], tokenOf: (id: string) => string | undefined): SavedGame[] {
  const oldestFirst = [...games].sort((a, b) => (a.createdAt ?? "").localeCompare(b.createdAt ?? ""));
  const bySeries = new Map(oldestFirst.map((game) => [tokenOf(game.id) ?? game.id, game]));
  const urgency = (game: SavedGame) => Number(isUnfinished(game)) + Number(game.isYourTurn ?? false);
  return [...bySeries.values()].sort((a, b) => urgency(b) - urgency(a) || b.expiresAt - a.expiresAt);
}

export function playersText({ names, standings }: SavedGame): Text {
  return standings?.length ? text`${names.length} players. Wins: ${winsList(standings)}` : nameList(names);
}

export function stateText({ status, round, isYourTurn }: SavedGame): string {
  if (isYourTurn) return "Your turn";
  if (status === "playing") return round ? `In round ${round}` : "Unfinished";
  return { waiting: "Not started", finished: "Finished", abandoned: "Ended early", left: "Left" }[status];
}
