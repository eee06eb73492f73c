// Keeps workerd running until the owner stops the command.

import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

/** It does not grow with each crash, or whoever can cause crashes could keep the server down. */
const PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;

/** A workerd that has begun to listen. */
export interface Run {
  port: number;
  /** Gives the signal or the exit code. */
  ended: Promise<string>;
}

type Start = (port: number) => Promise<Run>;

export async function keepRunning(first: Run, start: Start): Promise<never> {
  let run = first;
  while (true) {
    const cause = await run.ended;
    // Ctrl-C reaches workerd too, perhaps a moment before it reaches us. The command then ends during this pause.
    await sleep(PAUSE_MS);
    console.error(`dicecup: workerd stopped (${cause}). Starting it again.`);
    run = await startPatiently(start, run.port);
  }
}

/** The port may have been taken meanwhile, or the disk may be full. */
async function startPatiently(start: Start, port: number): Promise<Run> {
  for (let pause = 2 * PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await start(port);
    } catch (error) {
      console.error(`dicecup: ${(error as Error).message} Trying again in ${pause / 1000} s.`);
      await sleep(pause);
    }
  }
}

/** Gives a function to call with each new workerd. The command outlasts it, so that the lock does too. */
export function exitOnSignals(): (child: ChildProcess) => void {
  let current: ChildProcess | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      // Every answered move is on disk. On SIGTERM, workerd would wait for each open socket.
      if (current?.kill("SIGKILL")) current.once("exit", () => process.exit(0));
      else process.exit(0);
    });
  }
  return (child) => {
    current = child;
  };
}
