// What this browser stores about its games: its tokens, their fairness logs and their summaries.

import type { Session } from "../../api/types";
import type { LoggedTurns } from "../../audit/fairness-log";
import { type Access, type Link, type SavedAccess, savedFrom } from "../match/access";
import { type FairnessLog, mergeLogs, recentTurns } from "../match/fairness-log";
import { listGames, type SavedGame, summaryOf } from "../match/saved-games";
import { type Area, KEYS, load, loadAll, remove, save } from "./storage";

const NAME_KEY = "name";

/** The name that this browser last played under. */
export function loadName(area: Area): string {
  return load(NAME_KEY, area) ?? "";
}

export function saveName(name: string, area: Area): void {
  save(NAME_KEY, name, area);
}

export function loadAccess(): SavedAccess[] {
  return loadAll<SavedAccess[]>(KEYS.access).flatMap(([, saved]) => saved);
}

export function isTokenSaved(id: string, token?: string): boolean {
  return load<SavedAccess[]>(KEYS.access + id)?.some((saved) => saved.token === token) ?? false;
}

/** A token from a private link is saved behind the browser's own, and does not replace it. */
export function saveAccess(id: string, access: Access): void {
  const saved = [...(load<SavedAccess[]>(KEYS.access + id) ?? []), savedFrom(id, access)];
  save(KEYS.access + id, [...new Map(saved.map((each) => [each.token, each])).values()]);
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
  const saved = loadAccess();
  const games = loadAll<SavedGame>(KEYS.game).map(([, game]) => game);
  return listGames(games, (id) => saved.find((each) => each.id === id)?.token);
}

export function saveGame(session: Session, { credentials }: Access): void {
  const summary = summaryOf(session, credentials);
  if (summary) save(KEYS.game + session.id, summary);
  else forgetGame(session.id);
}

export function forgetGame(sessionId: string): void {
  remove(KEYS.game + sessionId);
}

/** The ids of the saved games that share a token or a code with that link. */
export function savedGamesOfSeries({ id, lobbyToken }: Link): string[] {
  const saved = loadAccess();
  const tokens = saved.flatMap((each) => (each.id === id && each.token) || []);
  return saved
    .filter((each) => tokens.includes(each.token ?? "") || (lobbyToken && each.lobbyToken === lobbyToken))
    .flatMap((each) => (load(KEYS.game + each.id) ? each.id : []));
}

/** All that is stored of every game that this token has played. */
export function forgetSeries(token: string): void {
  for (const { id } of loadAccess().filter((saved) => saved.token === token))
    for (const key of Object.values(KEYS)) remove(key + id);
}
