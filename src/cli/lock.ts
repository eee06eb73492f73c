// Two servers on one folder would both start, and then number different moves alike. Each server writes
// a claim of its own and only then reads the others, so two that start together cannot both go on.
// A claim names workerd too, which keeps the port and the data if Node alone is killed.

import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, markOf, type ProcessMark } from "./processes";

interface Claim {
  server: ProcessMark;
  workerd?: ProcessMark;
}

export interface Lock {
  addWorkerd(pid: number): void;
}

/** Holds the folder until this process exits. */
export async function lockFolder(data: string): Promise<Lock> {
  const folder = join(data, "locks");
  const server = markOf(process.pid);
  const ours = join(folder, `${randomUUID()}.json`);
  try {
    // The folder holds pending guesses and unplayed seeds.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeClaim(ours, { server });
  } catch (error) {
    throw new Error(
      `Cannot write to ${data} (${(error as NodeJS.ErrnoException).code}). Choose a folder with --data.`,
    );
  }
  process.on("exit", () => rmSync(ours, { force: true }));

  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (path !== ours && name.endsWith(".json")) await clearIfStale(path, data);
  }
  return { addWorkerd: (pid) => writeClaim(ours, { server, workerd: markOf(pid) }) };
}

async function clearIfStale(path: string, data: string): Promise<void> {
  const { server, workerd } = readClaim(path);
  if (server && isRunning(server)) {
    throw new Error(
      `Another server (process ${server.pid}) is using ${data}. Stop it, or choose another --data.`,
    );
  }
  if (workerd && isRunning(workerd) && !(await endOrphan(workerd))) {
    throw new Error(
      `An earlier server's workerd (process ${workerd.pid}) is still using ${data}. End it first.`,
    );
  }
  rmSync(path, { force: true });
}

async function endOrphan(workerd: ProcessMark): Promise<boolean> {
  // Without a start time, the id may by now be a stranger's.
  if (workerd.started === null) return false;
  try {
    process.kill(workerd.pid, "SIGKILL");
  } catch {
    // It has just ended, or is not ours to end. The wait tells which.
  }
  for (let waited = 0; waited < 5000 && isRunning(workerd); waited += 20) await sleep(20);
  return !isRunning(workerd);
}

/** By renaming, so that nobody reads half a claim. */
function writeClaim(path: string, claim: Claim): void {
  writeFileSync(`${path}.new`, JSON.stringify(claim));
  renameSync(`${path}.new`, path);
}

/** A claim that has just gone, or that a power cut emptied, names nobody. */
function readClaim(path: string): Partial<Claim> {
  try {
    return { ...JSON.parse(readFileSync(path, "utf8")) };
  } catch {
    return {};
  }
}
