// Runs the built Worker and pages on workerd, through Miniflare.

import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { WorkerOptions } from "miniflare";
import type { Flags } from "./flags";
import { dropWorkerdAlarms, storedSessionIds } from "./stored-sessions";

/** What the build takes from wrangler.toml, so that the settings stand once and the package needs no wrangler. */
export interface BuiltSettings {
  worker: Pick<WorkerOptions, "name" | "compatibilityDate" | "bindings" | "durableObjects" | "ratelimits">;
  /** The paths that go to the Worker, and not straight to the static files. */
  routes: string[];
  assetConfig: NonNullable<WorkerOptions["assets"]>["assetConfig"];
}

export interface Runtime {
  ready: Promise<URL>;
  /** Runs some of the alarms that are due, and tells how many are left. A tick also ages the open sessions. */
  sweep(isTick: boolean): Promise<SweepResult>;
  dispose(): Promise<void>;
}

interface SweepResult {
  left: number;
}

/** Miniflare's route for `/` misses `/?from=chat`, and no route may name a query. */
const REST_SCRIPT = `export default {
  fetch: (request, { APP, PAGES }) =>
    (new URL(request.url).pathname === "/" ? APP : PAGES).fetch(request, { redirect: "manual" }),
};`;

/** Without a script of its own, a worker passes each request on to the host that it names. */
const PAGES_SCRIPT = "export default { fetch: () => new Response(null, { status: 404 }) };";
const NO_NETWORK = { outboundService: { network: { allow: [] } } };

/** Miniflare does not expose its workerd process, so this takes it from Node's diagnostics channel. */
export function onWorkerdStart(listener: (workerd: ChildProcess) => void): void {
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (basename(child.spawnfile).startsWith("workerd")) listener(child);
    });
  });
}

/**
 * Miniflare opens a second port on the same address, for development features that read and write files
 * with no password. Dicecup uses none of them, and it is the only server in this process, so nobody gets in.
 */
function refuseControlConnections(): void {
  subscribe("net.server.socket", (message) => (message as { socket: Socket }).socket.destroy());
}

/**
 * Miniflare makes a folder of a new name in the system's temporary one, and a kill leaves it there.
 * Under the data folder's lock, the next server knows that it is stale.
 */
function keepTemporaryFilesIn(folder: string): void {
  const clear = () => rmSync(folder, { recursive: true, force: true });
  clear();
  mkdirSync(folder);
  process.on("exit", clear);
  process.env[process.platform === "win32" ? "TEMP" : "TMPDIR"] = folder;
}

/** workerd reports a client's malformed HTTP as an error of its own. The client has had its 400. */
function passOnOutput(stdout: Readable, stderr: Readable): void {
  stdout.pipe(process.stdout, { end: false });
  let isClientsFault = false;
  createInterface(stderr).on("line", (line) => {
    // A stack belongs to the line before it.
    if (!line.startsWith("stack: ")) isClientsFault = / kj\/compat\/http\.c\+\+:\d+: failed: /.test(line);
    if (!isClientsFault) console.error(line);
  });
}

/** The data folder must be locked first. */
export function startRuntime(flags: Flags, sessionCapacity: number): Runtime {
  // Loaded here, since `verify` and `--help` need not wait for it. `import` would take twice as long.
  const { Miniflare }: typeof import("miniflare") = createRequire(import.meta.url)("miniflare");
  refuseControlConnections();
  keepTemporaryFilesIn(join(flags.data, "miniflare-tmp"));
  const dist = import.meta.dirname;
  const { worker, routes, assetConfig }: BuiltSettings = JSON.parse(
    readFileSync(join(dist, "settings.json"), "utf8"),
  );
  const sessions = join(flags.data, "sessions");
  const folders = ["GameSession", "CodeDirectory"].map((name) => join(sessions, `${worker.name}-${name}`));
  for (const folder of folders) dropWorkerdAlarms(folder);
  let unswept = folders.flatMap(storedSessionIds);
  const sweepUrl = `http://localhost/api/${crypto.randomUUID()}`;

  const miniflare = new Miniflare({
    host: flags.host,
    port: flags.port,
    // `false` would make up a large `request.cf`, which Dicecup never reads and workerd copies at every hop.
    cf: {},
    handleRuntimeStdio: passOnOutput,
    durableObjectsPersist: sessions,
    // The asset router would take two thirds of the API's speed if it stood in front, so it has its own worker.
    // The first worker gets every request that the last one's routes do not match.
    workers: [
      {
        name: "rest",
        modules: true,
        script: REST_SCRIPT,
        ...NO_NETWORK,
        serviceBindings: { APP: worker.name ?? "", PAGES: "pages" },
      },
      {
        name: "pages",
        modules: true,
        script: PAGES_SCRIPT,
        ...NO_NETWORK,
        assets: { directory: join(dist, "../public"), assetConfig },
      },
      {
        ...worker,
        modules: [{ type: "ESModule", path: join(dist, "worker.js") }],
        modulesRoot: dist,
        ...NO_NETWORK,
        routes,
        serviceBindings: { ASSETS: "pages" },
        bindings: {
          ...worker.bindings,
          ...(flags.sessionTtl && { SESSION_TTL_SECONDS: flags.sessionTtl }),
          SESSION_CAPACITY: sessionCapacity,
          SWEEP_URL: sweepUrl,
        },
        ratelimits: flags.rateLimit ? worker.ratelimits : {},
      },
    ],
  });

  return {
    ready: miniflare.ready,
    async sweep(isTick) {
      const reply = await miniflare.dispatchFetch(sweepUrl, {
        method: "POST",
        body: JSON.stringify({ stored: unswept, isTick }),
      });
      const result = (await reply.json()) as SweepResult;
      unswept = [];
      return result;
    },
    dispose: () => miniflare.dispose(),
  };
}
