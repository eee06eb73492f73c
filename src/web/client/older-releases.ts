// Reads the seats and games that older releases' pages left in this browser. It changes none of their seats,
// since one of those pages may still be open in another tab.

import type { Place } from "../match/place";
import type { SavedGame } from "../match/saved-games";
import { KEYS, load, loadAll, remove, save } from "./storage";

interface Pass {
  token: string;
  lobby?: string | null;
  inviteUrl?: string;
  /** False where release 1.0 stored a link's token that its reader had not accepted. */
  isClaimed?: boolean;
}

export function olderPlaces(): Place[] {
  return loadAll<Pass>("pass:").map(([id, { token, lobby, inviteUrl, isClaimed }]) => {
    return { id, [isClaimed ? "token" : "linkToken"]: token, lobbyToken: lobby ?? undefined, inviteUrl };
  });
}

/** A tab's history entry, whichever release wrote it. */
export function placeInHistory({
  pass,
  offer,
  lobby,
  ...place
}: Place & Pick<Pass, "lobby"> & { pass?: Pass; offer?: Pass }): Place {
  return { token: pass?.token, linkToken: offer?.token, lobbyToken: lobby ?? undefined, ...place };
}

/** Release 1.0 kept only the id of one unfinished session for each game. */
export function adoptFirstReleaseGames(): void {
  const expiresAt = Date.now() + 30 * 86_400_000;
  for (const [game, id] of Object.entries(load<Record<string, string>>("unfinished") ?? {})) {
    const saved: SavedGame = { id, game, status: "playing", names: [], expiresAt };
    if (!load(KEYS.game + id)) save(KEYS.game + id, saved);
  }
  remove("unfinished");
}
