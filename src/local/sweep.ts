// Rings the alarms that are due, a few at a time. Each session decides for itself whether it has expired.

import { DIRECTORY_NAMES } from "../store/directories";
import { logError } from "../store/owner-log";
import { alarms, dueSessions } from "./alarms";
import type { LocalEnv } from "./env";
import { countOpen, forgetClosed } from "./open-sessions";

const AT_ONCE = 4;
const PER_SWEEP = 100;
const RETRY_MS = 60_000;

/** `stored` names objects whose alarms are not known yet, so they are due now. */
export async function sweep(env: LocalEnv, stored: string[]): Promise<{ rung: number; left: number }> {
  await forgetClosed();
  for (const id of stored) alarms.set(id, 0);
  const due = dueSessions();
  let rung = 0;
  // It may go just past the capacity, so that a full server still erases.
  while (rung < Math.min(due.length, PER_SWEEP) && countOpen() < env.SESSION_CAPACITY + AT_ONCE) {
    const batch = due.slice(rung, rung + AT_ONCE);
    await Promise.all(batch.map((id) => ring(env, id)));
    rung += batch.length;
    // workerd reads no request while it has other work, so let the waiting ones in.
    await scheduler.wait(1);
  }
  return { rung, left: due.length - rung };
}

async function ring({ SESSIONS, CODES }: LocalEnv, id: string): Promise<void> {
  alarms.delete(id);
  try {
    const isDirectory = DIRECTORY_NAMES.some((name) => CODES.idFromName(name).toString() === id);
    const object = isDirectory ? CODES.get(CODES.idFromString(id)) : SESSIONS.get(SESSIONS.idFromString(id));
    // A call returns only once its writes are on disk, so closing after it loses nothing.
    await object.ring().finally(() => object.closeIfUnused().catch(() => {}));
  } catch (error) {
    logError("sweep-failed", error);
    alarms.set(id, Date.now() + RETRY_MS);
  }
}
