// The scoreboard, and the list of people.

import { labelsOf, namesOf, storedNameOf } from "../../../session/names";
import { peopleAt } from "../../../session/people";
import { countPeople, withoutEmpty } from "../../../session/seats";
import type { PlayerEvent } from "../events";
import { awayIds, awaySeats } from "../presence";
import { isAcrossDevices, isAllowed, seatToMove, yourIds, yourSeats } from "../read";
import type { Match } from "../state";
import { boardOf } from "./board";
import { askFirst } from "./questions";

/** More seats than this are a crowd, which is ranked and not listed in playing order. */
export const MOST_IN_ORDER = 8;

export interface PlayerRow {
  name: string;
  isYours: boolean;
  absence: "away" | "left" | "removed" | null;
  rename: PlayerEvent | null;
}

export interface ScoreRow extends PlayerRow {
  seat: number;
  score: number;
  /** Null for somebody who is out. */
  rank: number | null;
  isAwaited: boolean;
  isWinner: boolean;
  badge: "Leads" | "Winner" | null;
}

export interface Scoreboard {
  size: "pair" | "group" | "crowd";
  rows: ScoreRow[];
}

export interface PersonRow extends PlayerRow {
  id: number;
  isBenched: boolean;
  remove: PlayerEvent | null;
}

export function scoreboardOf(match: Match): Scoreboard {
  const board = boardOf(match);
  const { next, leaders, winners } = board;
  const players = withoutEmpty(board.players);
  const names = namesOf(board);
  const size = players.length <= 2 ? "pair" : players.length <= MOST_IN_ORDER ? "group" : "crowd";
  if (size === "crowd") players.sort((a, b) => b.score - a.score);
  players.sort((a, b) => Number(a.isOut) - Number(b.isOut));
  const yours = isAcrossDevices(match) ? yourSeats(match) : [];
  // Of those who share this device, only the one whose go it is gets the mark.
  const isUp = (seat: number) => !yourSeats(match).includes(seat) || seat === seatToMove(match);
  const awaited = countPeople(players) > 1 ? (next?.waitingFor.filter(isUp) ?? []) : [];
  // After the end, who is away matters only to those who could play again.
  const away = next || (match.credentials && !match.session?.rematchId) ? awaySeats(match) : [];
  const best = next ? leaders : winners;
  const hasBadge = size !== "crowd" && players.length > 1 && best.length === 1;
  const rows = players.map(
    ({ seat, id, score, left, isOut }): ScoreRow => ({
      seat,
      name: names[seat] ?? "",
      isYours: yours.includes(seat),
      absence: left === "quit" ? "left" : (left ?? (away.includes(seat) ? "away" : null)),
      rename: id ? renameEvent(match, id) : null,
      score,
      rank: isOut ? null : players.filter((other) => !other.isOut && other.score > score).length + 1,
      isAwaited: awaited.includes(seat),
      isWinner: players.length > 1 && board.roundsPlayed > 0 && winners.includes(seat),
      badge: hasBadge && best.includes(seat) ? (next ? "Leads" : "Winner") : null,
    }),
  );
  return { size, rows };
}

/** Everybody at the table, starting with this browser's seats. The bench stays in its order. */
export function peopleOf(match: Match): PersonRow[] {
  const board = boardOf(match);
  const away = awayIds(match);
  const yours = yourIds(match);
  const labels = labelsOf(board);
  const mayRemove = isAllowed(match, "remove") && !match.session?.rematchId;
  return peopleAt(board)
    .map(({ id }): PersonRow => {
      const isYours = yours.includes(id);
      return {
        id,
        name: labels.get(id) ?? "",
        isYours,
        isBenched: board.bench.some((person) => person.id === id),
        absence: away.includes(id) ? "away" : null,
        remove: mayRemove && !isYours ? askFirst(match, { type: "leave", player: id }) : null,
        rename: renameEvent(match, id),
      };
    })
    .sort((a, b) => Number(b.isYours && !b.isBenched) - Number(a.isYours && !a.isBenched));
}

export function renameEvent(match: Match, player: number): PlayerEvent | null {
  const { session, credentials, fixed } = match;
  const typed = session && storedNameOf(session, player);
  // A site that chose the session chose the names too.
  if (!typed || fixed.session || (session.rematchId && credentials?.role !== "creator")) return null;
  const mayRename = isAllowed(match, credentials?.ids.includes(player) ? "rename" : "rename-other");
  return mayRename ? { type: "renaming", renaming: { player, typed } } : null;
}
