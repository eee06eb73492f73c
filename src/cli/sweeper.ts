// Keeps the Worker erasing expired sessions (local/sweep.ts), and reports on a long backlog.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const PAUSE_MS = 1000;
/** The least time between ticks (local/open-sessions.ts). Just under a pause, since a timer can be early. */
const TICK_MS = 950;
const REPORT_EVERY_MS = 3000;

/** Runs some of the alarms that are due, and tells how many are left. A tick also ages the open sessions. */
type Sweep = (stored: string[], isTick: boolean) => Promise<{ left: number }>;

/** Each sweep also tells the Worker its network address, which it has no way to find out. */
export function sweeperAt(url: string, networkOrigins: () => Promise<string[]>): Sweep {
  return async (stored, isTick) => {
    const [networkOrigin] = await networkOrigins();
    const body = JSON.stringify({ stored, isTick, networkOrigin });
    const [reply] = await once(request(url, { method: "POST" }).end(body), "response");
    return (await json(reply)) as { left: number };
  };
}

/** For as long as that workerd runs. */
export async function keepSweeping(sweep: Sweep, stored: string[], workerd: ChildProcess): Promise<void> {
  const isRunning = () => workerd.exitCode === null && workerd.signalCode === null;
  const report = progressReporter();
  let unswept = stored;
  let tickedAt = 0;
  while (isRunning()) {
    try {
      const isTick = performance.now() - tickedAt >= TICK_MS;
      const { left } = await sweep(unswept, isTick);
      unswept = [];
      if (isTick) tickedAt = performance.now();
      report(left);
      if (left === 0) await sleep(PAUSE_MS);
    } catch (error) {
      await sleep(PAUSE_MS);
      // The end of workerd has a message of its own.
      if (isRunning()) console.error(`dicecup: Could not check for expired sessions (${error}).`);
    }
  }
}

function progressReporter(): (left: number) => void {
  let quietSince = performance.now();
  let hasReported = false;
  return (left) => {
    if (left > 0 && performance.now() - quietSince < REPORT_EVERY_MS) return;
    if (left > 0) console.log(`Checking for expired sessions: ${left} to go.`);
    else if (hasReported) console.log("Checking for expired sessions: done.");
    hasReported = left > 0;
    quietSince = performance.now();
  };
}
