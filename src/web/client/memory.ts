// What this browser stores about its games: its places, their fairness logs and their summaries.

import type { Session } from "../../api/types";
import type { LoggedTurns } from "../../audit/fairness-log";
import { type FairnessLog, mergeLogs, recentTurns } from "../match/fairness-log";
import { type Access, type Place, placeOf } from "../match/place";
import { listGames, type SavedGame, summaryOf } from "../match/saved-games";
import { olderPlaces } from "./older-releases";
import { type Area, KEYS, load, loadAll, remove, save } from "./storage";

export function loadPlaces(): Place[] {
  return [...loadAll<Place[]>(KEYS.places).flatMap(([, places]) => places), ...olderPlaces()];
}

export function isPlaceSaved(id: string, token?: string): boolean {
  return load<Place[]>(KEYS.places + id)?.some((place) => place.token === token) ?? false;
}

/** A place from a private link is saved behind the browser's own, and does not replace it. */
export function savePlace(id: string, access: Access): void {
  const place = placeOf(id, { ...access, linkCredentials: null });
  const places = new Map(
    [...(load<Place[]>(KEYS.places + id) ?? []), place].map((each) => [each.token, each]),
  );
  save(KEYS.places + id, [...places.values()]);
}

interface StoredLog extends Partial<Pick<FairnessLog, "guesses">>, Pick<FairnessLog, "alarm"> {
  notes: LoggedTurns;
}

export function loadLog(sessionId: string): FairnessLog | null {
  const stored = load<StoredLog>(KEYS.fairnessLog + sessionId);
  return stored && { turns: stored.notes, alarm: stored.alarm, guesses: stored.guesses ?? {} };
}

/** A shared device stores no guess, since the next player could read it. */
export function saveLog({ id, roundsPlayed }: Session, own: FairnessLog, isSharedDevice: boolean): void {
  const log = mergeLogs(own, loadLog(id) ?? own);
  const guesses = isSharedDevice ? {} : log.guesses;
  save(KEYS.fairnessLog + id, {
    notes: recentTurns(log, roundsPlayed),
    alarm: log.alarm,
    guesses,
  } satisfies StoredLog);
}

export function loadGames(): SavedGame[] {
  const places = loadPlaces();
  const games = loadAll<SavedGame>(KEYS.game).map(([, game]) => game);
  return listGames(games, (id) => places.find((place) => place.id === id)?.token);
}

export function saveGame(session: Session, { credentials }: Access): void {
  const summary = summaryOf(session, credentials);
  if (summary) save(KEYS.game + session.id, summary);
  else forgetGame(session.id);
}

export function forgetGame(sessionId: string): void {
  remove(KEYS.game + sessionId);
}

export function loadName(area: Area): string {
  return load<string>("name", area) ?? "";
}

export function saveName(name: string, area: Area): void {
  save("name", name, area);
}
