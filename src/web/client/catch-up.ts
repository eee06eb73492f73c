// Brings a saved game up to date: others may have played on, removed this browser's player, or begun a rematch.

import type { Link } from "../match/access";
import { on } from "./api";
import { forgetGame, loadAccess, saveAccess, savedGamesOfSeries, saveGame } from "./memory";
import { fetchSession, openLink } from "./opening";

export async function catchUp(id: string, seeksLatest = false): Promise<void> {
  const opened = await openLink({ id, seeksLatest }, loadAccess()).catch(on("not-found", null));
  if (!opened?.credentials) return forgetGame(opened?.session.id ?? id);
  const { session } = opened;
  saveAccess(session.id, opened);
  saveGame(session, opened);
  if (session.rematchId && !seeksLatest) await catchUp(id, true);
}

/** That game is gone, so others of its series may be too. Their summaries hold the players' names. */
export function forgetGoneGames(gone: Link): void {
  if (gone.id) forgetGame(gone.id);
  for (const id of savedGamesOfSeries(gone)) {
    fetchSession(id)
      .catch(on("not-found", null))
      .then((session) => session ?? forgetGame(id), console.warn);
  }
}
