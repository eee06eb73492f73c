// The servers under test, each on loopback with its data in a folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { startWorkerd, type WorkerSettings } from "../../src/cli/workerd";
import { post } from "./load";

/** Makes the next move of one session. */
export type Mover = () => Promise<unknown>;

export interface Server {
  origin: string;
  newSession(): Promise<Mover>;
  stop(): Promise<void>;
}

const folders = mkdtempSync(join(tmpdir(), "dicecup-bench-"));
process.on("exit", () => rmSync(folders, { recursive: true, force: true }));

/** A whole move, as the page sends it: with a token, its round and entropy. */
function moverAt(url: string, token: string): Mover {
  let round = 0;
  return () => post(url, { round: ++round, entropy: "0123456789abcdef0123456789abcdef" }, token);
}

/** A process and its children. */
function processesOf(id?: number): { pid: number; kilobytes: number }[] {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => [pid, parent].includes(id))
    .map(([pid = 0, , kilobytes = 0]) => ({ pid, kilobytes }));
}

interface Dicecup extends Server {
  data: string;
  residentMb(): number;
  /** Of workerd's main thread, which runs the Worker and its objects. Linux only. */
  cpuMs(): number;
}

export async function startDicecup(checkout = "."): Promise<Dicecup> {
  const data = mkdtempSync(join(folders, "dicecup-"));
  const flags = ["--port", "0", "--no-rate-limit", "--data", data];
  const child = spawn(process.execPath, [join(checkout, "dist/cli.js"), ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => void child.kill();
  process.on("exit", kill);
  const [greeting] = await once(child.stdout, "data");
  // It logs every game, and would block on a pipe that nobody reads.
  child.stdout.resume();
  const origin = String(greeting).match(/http:\S+/)?.[0] ?? "";
  return {
    origin,
    data,
    async newSession() {
      const { session, token } = JSON.parse(await post(`${origin}/api/v1/sessions`, { game: "dice-duel" }));
      return moverAt(`${session.links.self}/roll`, token);
    },
    residentMb: () => processesOf(child.pid).reduce((sum, { kilobytes }) => sum + kilobytes, 0) / 1024,
    cpuMs() {
      const workerd = processesOf(child.pid).find(({ pid }) => pid !== child.pid);
      return Number.parseInt(readFileSync(`/proc/${workerd?.pid}/schedstat`, "utf8"), 10) / 1e6;
    },
    async stop() {
      process.off("exit", kill);
      kill();
      await once(child, "exit");
    },
  };
}

export async function startFloor(): Promise<Server> {
  const built: WorkerSettings = JSON.parse(readFileSync("dist/settings.json", "utf8"));
  const folder = mkdtempSync(join(folders, "floor-"));
  buildSync({
    entryPoints: ["scripts/bench/floor-worker.ts"],
    format: "esm",
    outfile: join(folder, "worker.js"),
  });
  const worker = { ...built, durableObjects: { FLOOR: { className: "Floor" } }, bindings: {} };
  const { child, port } = startWorkerd(worker, { code: folder, files: folder, data: folder }, "127.0.0.1:0");
  const origin = `http://127.0.0.1:${await port}`;
  return {
    origin,
    async newSession() {
      const url = `${origin}/${await post(`${origin}/new`)}`;
      return () => post(url);
    },
    async stop() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}
