// Runs one Worker on workerd, with one listening port and no way to call out.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

export interface WorkerSettings {
  name: string;
  compatibilityDate: string;
  /** By the name of their binding. */
  durableObjects: Record<string, { className: string }>;
  /** Each is bound as JSON. */
  bindings: Record<string, unknown>;
}

export interface Folders {
  /** Holds `worker.js`. */
  code: string;
  /** The Worker can read these through its `FILES` binding. */
  files: string;
  data: string;
}

export interface Workerd {
  child: ChildProcess;
  /** Once it listens. If it cannot, this fails with what it printed. */
  port: Promise<number>;
  /** Gives the signal or the exit code. */
  ended: Promise<string>;
}

/** `address` is an IP address and a port, as in a URL. */
export function startWorkerd(
  worker: WorkerSettings,
  { code, files, data }: Folders,
  address: string,
): Workerd {
  const config = join(data, "workerd.capnp");
  const sessions = join(data, "sessions");
  mkdirSync(sessions, { recursive: true });
  writeFileSync(config, configOf(worker), { mode: 0o600 });
  const flags = [
    `--import-path=${code}`,
    `--directory-path=files=${files}`,
    `--directory-path=sessions=${sessions}`,
    `--socket-addr=http=${address}`,
    "--control-fd=3",
  ];
  const program: string = createRequire(import.meta.url)("workerd").default;
  const child = spawn(program, ["serve", config, ...flags], { stdio: ["ignore", "pipe", "pipe", "pipe"] });
  const kill = () => void child.kill("SIGKILL");
  process.on("exit", kill);
  const ended = once(child, "close")
    .then(([code, signal]) => signal ?? `exit code ${code}`, String)
    .finally(() => process.off("exit", kill));
  child.stdout?.pipe(process.stdout, { end: false });
  const port = listening(child, ended).finally(() => rmSync(config, { force: true }));
  return { child, port, ended };
}

/** A namespace's `uniqueKey` decides its objects' ids and their folder, so changing it loses every session. */
function configOf({ name, compatibilityDate, durableObjects, bindings }: WorkerSettings): string {
  const objects = Object.entries(durableObjects);
  const namespaces = objects.map(
    ([, { className }]) =>
      `(className = "${className}", uniqueKey = "${name}-${className}", enableSql = true)`,
  );
  const bound = [
    '(name = "FILES", service = "files")',
    ...objects.map(([key, { className }]) => `(name = "${key}", durableObjectNamespace = "${className}")`),
    ...Object.entries(bindings).map(
      ([key, value]) => `(name = "${key}", json = ${JSON.stringify(JSON.stringify(value))})`,
    ),
  ];
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", http = (), service = "main")],
  services = [
    (name = "main", worker = (
      modules = [(name = "worker.js", esModule = embed "/worker.js")],
      compatibilityDate = "${compatibilityDate}",
      bindings = [${bound}],
      durableObjectNamespaces = [${namespaces}],
      durableObjectStorage = (localDisk = "sessions"),
    )),
    (name = "files", disk = ()),
    (name = "sessions", disk = (writable = true)),
    (name = "internet", network = (allow = [])),
  ],
);`;
}

async function listening(child: ChildProcess, ended: Promise<string>): Promise<number> {
  const errors = createInterface(child.stderr as Readable);
  const control = createInterface(child.stdio[3] as Readable);
  const printed: string[] = [];
  errors.on("line", (line) => printed.push(line));
  const [report] = await Promise.race([
    once(control, "line"),
    ended.then((cause) => {
      throw new Error(`workerd did not start (${printed.join(" ") || cause}).`);
    }),
  ]);
  for (const line of printed) console.error(line);
  errors.removeAllListeners("line").on("line", (line) => console.error(line));
  return JSON.parse(report).port;
}
