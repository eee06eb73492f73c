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
    return process.platform === "linux" ? askProc(pid) : askPs(pid);
  } catch {
    return null;
  }
}

function askProc(pid: number): string | null {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const { 0: state, 17: threads, 19: started = null } = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  // The first thread can be a zombie while the others still hold the port and the files.
  return state === "Z" && Number(threads) <= 1 ? null : started;
}

function askPs(pid: number): string | null {
  const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
  const line = execFileSync("ps", ["-o", "stat=,lstart=", "-p", String(pid)], { env, stdio: "pipe" });
  const [state = "", ...started] = line.toString().trim().split(/\s+/);
  return state.startsWith("Z") ? null : started.join(" ");
}
