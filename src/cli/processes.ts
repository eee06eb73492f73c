import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A process id is used again after a reboot or in a new container. With its start time, it names one process. */
export interface ProcessMark {
  pid: number;
  /** Null where the system does not tell. */
  started: string | null;
}

export function markOf(pid: number): ProcessMark {
  return { pid, started: startTime(pid) };
}

export function isRunning({ pid, started }: ProcessMark): boolean {
  if (started !== null) return startTime(pid) === started;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Null for a process that has ended, even if nobody has reaped it yet. */
function startTime(pid: number): string | null {
  try {
    const [state, started] = process.platform === "linux" ? askProc(pid) : askPs(pid);
    return state?.startsWith("Z") ? null : (started ?? null);
  } catch {
    return null;
  }
}

function askProc(pid: number): (string | undefined)[] {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fieldsAfterName = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return [fieldsAfterName[0], fieldsAfterName[19]];
}

function askPs(pid: number): (string | undefined)[] {
  const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
  const line = execFileSync("ps", ["-o", "stat=,lstart=", "-p", String(pid)], { env, stdio: "pipe" });
  const [state, ...started] = line.toString().trim().split(/\s+/);
  return [state, started.join(" ")];
}
