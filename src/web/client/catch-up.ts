// Brings a kept game up to date: others may have played on, removed this browser's seat, or begun a rematch.

import { NEW_MATCH } from "../match/state";
import { on } from "./api";
import { forgetGame, keepGame, keepPass, loadKeys } from "./memory";
import { openLink } from "./opening";

const AREA = "localStorage";

export async function catchUp(id: string, seeksLatest = false): Promise<void> {
  const reply = await openLink({ id, seeksLatest }, (each) => loadKeys(each, AREA)).catch(
    on("not-found", null),
  );
  if (!reply) return forgetGame(id, AREA);
  const match = { ...NEW_MATCH, ...reply };
  const { session, pass } = match;
  if (!pass) return forgetGame(session.id, AREA);
  keepPass(session.id, pass, match, AREA);
  keepGame(match, AREA);
  if (session.rematchId && !seeksLatest) await catchUp(id, true);
}
