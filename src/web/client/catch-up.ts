// Brings a saved game up to date: others may have played on, removed this browser's seat, or begun a rematch.

import { accessFrom } from "../match/credentials";
import { on } from "./api";
import { forgetGame, loadTokens, saveCredentials, saveGame } from "./memory";
import { openLink } from "./opening";

export async function catchUp(id: string, seeksLatest = false): Promise<void> {
  const link = { id, seeksLatest };
  const opened = await openLink(link, loadTokens).catch(on("not-found", null));
  if (!opened) return forgetGame(id);
  const { session } = opened;
  const access = accessFrom(link, opened);
  if (!access.credentials) return forgetGame(session.id);
  saveCredentials(session.id, access.credentials, access);
  saveGame(session, access.credentials);
  if (session.rematchId && !seeksLatest) await catchUp(id, true);
}
