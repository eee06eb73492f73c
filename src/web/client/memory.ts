// What this browser stores about its games: their tokens, their fairness logs and their summaries.

import type { Session } from "../../api/types";
import type { LoggedTurns } from "../../audit/fairness-log";
import type { Access, Credentials, SavedTokens } from "../match/credentials";
import { type FairnessLog, mergeLogs, recentTurns } from "../match/fairness-log";
import { listGames, type SavedGame, summaryOf } from "../match/saved-games";
import { fromStorage, KEYS, type StorageEntry, toStorage } from "./older-releases";
import { type Area, load, loadAll, remove, save } from "./storage";

/** A series keeps its tokens, so with the lobby's token, those saved for an earlier game will do. */
export function loadTokens(sessionId: string, lobbyToken?: string): SavedTokens {
  const inSeries = () => loadAll<StorageEntry>(KEYS.credentials).find(({ lobby }) => lobby === lobbyToken);
  const stored = load<StorageEntry>(KEYS.credentials + sessionId) ?? (lobbyToken && inSeries());
  const tokens = stored ? fromStorage(stored) : {};
  const { name, sitsOut } = load<Waiting>(KEYS.waiting + (lobbyToken ?? tokens.lobbyToken)) ?? {};
  return { ...tokens, waitingName: name, isSittingOut: sitsOut === sessionId };
}

/** A latecomer's name, and the session that they were left out of, if any. */
interface Waiting {
  name: string;
  sitsOut?: string;
}

export function saveWaiting(sessionId: string, { lobbyToken, waitingName, isSittingOut }: Access): void {
  if (waitingName === null) remove(KEYS.waiting + lobbyToken);
  else
    save(KEYS.waiting + lobbyToken, {
      name: waitingName,
      sitsOut: isSittingOut ? sessionId : undefined,
    } satisfies Waiting);
}

/** A tab that has taken a seat from a private link does not overwrite the browser's own seat. */
export function saveCredentials(sessionId: string, credentials: Credentials, access: Access): void {
  const stored = load<StorageEntry>(KEYS.credentials + sessionId);
  const holdsPlace = stored?.isClaimed && (stored.isHost || stored.seats.length > 0);
  if (holdsPlace && stored.token !== credentials.token) return;
  save(KEYS.credentials + sessionId, toStorage(credentials, access));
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
  return listGames(loadAll<SavedGame>(KEYS.game), (id) => loadTokens(id).token);
}

export function saveGame(session: Session, credentials: Credentials): void {
  const summary = summaryOf(session, credentials);
  if (summary) save(KEYS.game + summary.id, summary);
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
