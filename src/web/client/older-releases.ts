// Rewrites what older releases' pages stored in this browser, once.

import type { SavedAccess } from "../match/access";
import type { SavedGame } from "../match/saved-games";
import { KEYS, load, loadAll, remove, save } from "./storage";

export function migrateStorage(): void {
  for (const [id, pass] of loadAll<{ token: string; lobby?: string; isClaimed?: boolean }>("pass:")) {
    const tokens = { [pass.isClaimed ? "token" : "offeredToken"]: pass.token, lobbyToken: pass.lobby };
    save(KEYS.access + id, [...(load<SavedAccess[]>(KEYS.access + id) ?? []), { id, ...tokens }]);
    if (load(KEYS.access + id)) remove(`pass:${id}`);
  }
  // This held the id of one unfinished session for each game.
  for (const [game, id] of Object.entries(load<Record<string, string>>("unfinished") ?? {})) {
    const saved: SavedGame = { id, game, status: "playing", names: [], expiresAt: Date.now() };
    if (!load(KEYS.game + id)) save(KEYS.game + id, saved);
  }
  remove("unfinished");
}
