// Keeps the Worker erasing expired sessions (local/sweep.ts), and reports on a long backlog.

import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "./runtime";

const PAUSE_MS = 1000;
/** The least time between ticks (local/open-sessions.ts). Just under a pause, since a timer can be early. */
const TICK_MS = 950;
const REPORT_EVERY_MS = 3000;

export async function keepSweeping(runtime: Runtime, isStopping: () => boolean): Promise<void> {
  const report = progressReporter();
  let tickedAt = 0;
  while (!isStopping()) {
    try {
      const isTick = performance.now() - tickedAt >= TICK_MS;
      const { left } = await runtime.sweep(isTick);
      if (isTick) tickedAt = performance.now();
      report(left);
      if (left === 0) await sleep(PAUSE_MS);
    } catch (error) {
      // If workerd has gone, the process ends during this pause, with a better message.
      await sleep(PAUSE_MS);
      if (!isStopping()) console.error(`dicecup: Could not check for expired sessions (${error}).`);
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
