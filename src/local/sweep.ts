// Runs the alarms that are due, a few at a time. Each session decides for itself whether it has expired.

import { DIRECTORY_NAMES } from "../store/directories";
import { logError } from "../store/owner-log";
import { alarms, dueSessions } from "./alarms";
import type { LocalEnv } from "./env";
import { tick } from "./open-sessions";

const AT_ONCE = 4;
const PER_SWEEP = 100;
const RETRY_MS = 60_000;

export interface SweepRequest {
  /** Objects whose alarms are not known yet, so they are due now. */
  stored: string[];
  isTick: boolean;
}

export async function sweep(env: LocalEnv, { stored, isTick }: SweepRequest): Promise<{ left: number }> {
  if (isTick) await tick();
  for (const id of stored) alarms.set(id, 0);
  const due = dueSessions();
  let done = 0;
  // A full server still erases: each session is closed again at once, unless it counts as open already.
  while (done < Math.min(due.length, PER_SWEEP)) {
    const batch = due.slice(done, done + AT_ONCE);
    await Promise.all(batch.map((id) => runAlarm(env, id)));
    done += batch.length;
    // workerd reads no request while it has other work, so let the waiting ones in.
    await scheduler.wait(1);
  }
  return { left: due.length - done };
}

async function runAlarm({ SESSIONS, CODES }: LocalEnv, id: string): Promise<void> {
  alarms.delete(id);
  try {
    const isDirectory = DIRECTORY_NAMES.some((name) => CODES.idFromName(name).toString() === id);
    if (isDirectory) return await CODES.get(CODES.idFromString(id)).runAlarm();
    const session = SESSIONS.get(SESSIONS.idFromString(id));
    // A call returns only once its writes are on disk, so closing after it loses nothing.
    await session.runAlarm().finally(() => session.closeIfUnused().catch(() => {}));
  } catch (error) {
    logError("sweep-failed", error);
    alarms.set(id, Date.now() + RETRY_MS);
  }
}
