// The scoreboard, and the list of people.

import { namesOf } from "../../../session/names";
import { countPeople, presentOf, withoutEmpty } from "../../../session/seats";
import type { PlayerEvent } from "../events";
import { awaySeats } from "../presence";
import { isAcrossDevices, isAllowed, seatToMove, yourSeats } from "../read";
import type { Match } from "../state";
import { boardOf } from "./board";
import { leaveEvent } from "./questions";

/** More seats than this are a crowd, which is ranked and not listed in playing order. */
export const MOST_IN_ORDER = 8;

export interface PlayerRow {
  seat: number;
  name: string;
  isYours: boolean;
  absence: "away" | "left" | "removed" | null;
  rename: PlayerEvent | null;
}

export interface ScoreRow extends PlayerRow {
  score: number;
  rank: number;
  isAwaited: boolean;
  isWinner: boolean;
  badge: "Leads" | "Winner" | null;
}

export interface Scoreboard {
  size: "pair" | "group" | "crowd";
  rows: ScoreRow[];
}

export interface PersonRow extends PlayerRow {
  remove: PlayerEvent | null;
}

export function scoreboardOf(match: Match): Scoreboard {
  const { players: all, next, leaders, winners, status } = boardOf(match);
  const players = withoutEmpty(all);
  const names = namesOf(all);
  const size = players.length <= 2 ? "pair" : players.length <= MOST_IN_ORDER ? "group" : "crowd";
  if (size === "crowd") players.sort((a, b) => b.score - a.score);
  const yours = isAcrossDevices(match) ? yourSeats(match) : [];
  // Of those who share this device, only the one whose go it is gets the mark.
  const isUp = (seat: number) => !yourSeats(match).includes(seat) || seat === seatToMove(match);
  const awaited = countPeople(players) > 1 ? (next?.waitingFor.filter(isUp) ?? []) : [];
  // After the end, who is away matters only to those who could play again.
  const away = next || (match.credentials && !match.session?.rematchId) ? awaySeats(match) : [];
  const hasBadge = size !== "crowd" && players.length > 1 && leaders.length === 1 && status !== "abandoned";
  const rows = players.map(
    ({ seat, score, left }): ScoreRow => ({
      seat,
      name: names[seat] ?? "",
      isYours: yours.includes(seat),
      absence: left === "quit" ? "left" : (left ?? (away.includes(seat) ? "away" : null)),
      rename: yourSeats(match).includes(seat) ? renameEvent(match, seat) : null,
      score,
      rank: players.filter((other) => other.score > score).length + 1,
      isAwaited: awaited.includes(seat),
      isWinner: players.length > 1 && winners.includes(seat),
      badge: hasBadge && leaders.includes(seat) ? (status === "finished" ? "Winner" : "Leads") : null,
    }),
  );
  return { size, rows };
}

/** Everybody who has a seat, starting with this browser's. */
export function peopleOf(match: Match): PersonRow[] {
  const { players } = boardOf(match);
  const names = namesOf(players);
  const away = awaySeats(match);
  return presentOf(players)
    .map(({ seat }): PersonRow => {
      const isYours = yourSeats(match).includes(seat);
      const remove = !isYours && isAllowed(match, "remove") ? leaveEvent(match, [seat]) : null;
      return {
        seat,
        name: names[seat] ?? "",
        isYours,
        absence: away.includes(seat) ? "away" : null,
        remove,
        rename: renameEvent(match, seat),
      };
    })
    .sort((a, b) => Number(b.isYours) - Number(a.isYours));
}

function renameEvent(match: Match, seat: number): PlayerEvent | null {
  const { session, fixed } = match;
  const typed = session?.players[seat]?.name;
  // A site that chose the session chose the names too, and a rematch has copied them already.
  if (!typed || fixed.session || session.rematchId) return null;
  const mayRename = isAllowed(match, yourSeats(match).includes(seat) ? "rename" : "rename-other");
  return mayRename ? { type: "renaming", renaming: { seat, typed } } : null;
}
