// Everything that exists only because older releases' pages use the same browser storage. One of them may
// have written it, or may still be open in another tab. So the stored names are theirs, and do not change.

import type { Access, Credentials, SavedTokens } from "../match/credentials";
import type { SavedGame } from "../match/saved-games";
import { load, remove, save } from "./storage";

export const KEYS = { credentials: "pass:", fairnessLog: "witness:", game: "game:", waiting: "waiting:" };

/** Releases up to 1.1 read `isHost` in place of the role. */
interface StoredCredentials {
  token: string;
  seats: number[];
  isHost?: boolean;
  /** Release 1.0 stored a link to the open seat, since it had no lobbies. */
  inviteUrl?: string;
}

export interface StorageEntry extends StoredCredentials {
  lobby?: string | null;
  /** False where release 1.0 stored a link's token that its reader had not accepted. */
  isClaimed: boolean;
}

export interface HistoryEntry {
  id: string;
  pass: StoredCredentials | null;
  offer: StoredCredentials | null;
  lobby: string | null;
  waitingName?: string | null;
  isSittingOut?: boolean;
}

export function toStorage(credentials: Credentials, { lobbyToken, inviteUrl }: Access): StorageEntry {
  return { ...toStored(credentials, lobbyToken), inviteUrl, lobby: lobbyToken, isClaimed: true };
}

export function fromStorage({ token, lobby, inviteUrl, isClaimed }: StorageEntry): SavedTokens {
  return { [isClaimed ? "token" : "linkToken"]: token, lobbyToken: lobby ?? undefined, inviteUrl };
}

export function toHistory(
  id: string,
  { credentials, linkCredentials, lobbyToken, inviteUrl, waitingName, isSittingOut }: Access,
): HistoryEntry {
  const pass = credentials && { ...toStored(credentials, lobbyToken), inviteUrl };
  return {
    id,
    pass,
    offer: linkCredentials && toStored(linkCredentials, lobbyToken),
    lobby: lobbyToken,
    waitingName,
    isSittingOut,
  };
}

export function fromHistory({ pass, offer, lobby, waitingName, isSittingOut }: HistoryEntry): SavedTokens {
  return {
    token: pass?.token,
    linkToken: offer?.token,
    lobbyToken: lobby ?? undefined,
    waitingName: waitingName ?? undefined,
    isSittingOut,
    inviteUrl: pass?.inviteUrl,
  };
}

function toStored({ token, seats, role }: Credentials, lobbyToken: string | null): StoredCredentials {
  return { token, seats, isHost: role === "creator" && lobbyToken !== null };
}

/** Release 1.0 kept only the id of one unfinished session for each game. */
export function adoptFirstReleaseGames(): void {
  const expiresAt = Date.now() + 30 * 86_400_000;
  for (const [game, id] of Object.entries(load<Record<string, string>>("unfinished") ?? {})) {
    const saved: SavedGame = { id, game, status: "playing", names: [], expiresAt };
    if (!load(KEYS.game + id)) save(KEYS.game + id, saved);
  }
  remove("unfinished", "localStorage");
}
