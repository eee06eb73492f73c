// Brings a saved game up to date: others may have played on, removed this browser's player, or begun a rematch.

import { on } from "./api";
import { forgetGame, loadAccess, saveAccess, saveGame } from "./memory";
import { openLink } from "./opening";

export async function catchUp(id: string, seeksLatest = false): Promise<void> {
  const opened = await openLink({ id, seeksLatest }, loadAccess()).catch(on("not-found", null));
  if (!opened?.credentials) return forgetGame(opened?.session.id ?? id);
  const { session } = opened;
  saveAccess(session.id, opened);
  saveGame(session, opened);
  if (session.rematchId && !seeksLatest) await catchUp(id, true);
}
