// The built local server, as a user starts it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { markOf } from "../../src/cli/processes";
import { clientOf } from "./client";
import { fetchAlone } from "./fetch";

const launched = [];
const folders = [];

/** Runs after each test file, from `after-file.ts`. */
export async function cleanUp() {
  await Promise.all(launched.splice(0).map((run) => run.killGroup()));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

// No hook runs after Ctrl-C, or in a file whose tests were all skipped.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => cleanUp().then(() => process.kill(process.pid, signal)));
}

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "dicecup-test-")));
  return folders.at(-1);
}

/** A `command` that runs the server under a limit on open files. */
export function underFileLimit(limit, cli = "dist/cli.js") {
  return ["bash", "-c", `ulimit -n ${limit} && exec "$@"`, "bash", process.execPath, cli];
}

/** A copy of the built command, in whose Worker the clocks run backwards. */
export function withClockGoingBack() {
  const folder = newFolder();
  cpSync("dist", join(folder, "dist"), { recursive: true });
  for (const name of ["public", "node_modules", "package.json"])
    symlinkSync(resolve(name), join(folder, name));
  const clock = `{ const now = Date.now; Date.now = performance.now = () => ${2 * Date.now()} - now(); }\n`;
  writeFileSync(join(folder, "dist/worker.js"), clock + readFileSync("dist/worker.js", "utf8"));
  return join(folder, "dist/cli.js");
}

/** In a process group of its own, so that a test can end Node and workerd together. */
export function launch(flags, command = [process.execPath, "dist/cli.js"]) {
  const child = spawn(command[0], [...command.slice(1), ...flags], {
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const run = {
    child,
    stdout: "",
    stderr: "",
    exitCode: once(child, "close").then(([code]) => code),
    async killGroup(signal = "SIGKILL") {
      try {
        process.kill(-child.pid, signal);
      } catch {
        // The group has already gone.
      }
      return run.exitCode;
    },
  };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => {
      run[stream] += chunk;
    });
  }
  launched.push(run);
  return run;
}

/** The mark of the workerd that a server runs just now. */
export function workerdOf({ child }) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,pgid=,comm="], { encoding: "utf8" }).split("\n");
  const [pid] = rows
    .map((row) => row.trim().split(/\s+/))
    .find(([, group, name]) => Number(group) === child.pid && name.endsWith("workerd"));
  return markOf(Number(pid));
}

/** The exit code and the output of `dicecup verify`. */
export async function verify(...args) {
  const run = launch(["verify", ...args]);
  return [await run.exitCode, run.stdout + run.stderr];
}

export async function startServer({ data = newFolder(), port = 0, flags = [], command } = {}) {
  const run = launch(["--port", String(port), "--data", data, ...flags], command);
  const origin = await new Promise((resolve, reject) => {
    run.child.stdout.on("data", () => {
      const [url] = run.stdout.match(/http:\S+/) ?? [];
      if (url) resolve(url);
    });
    run.exitCode.then(() => reject(new Error(`The server did not start: ${run.stderr}`)));
  });
  return Object.assign(run, clientAt(origin), { data });
}

export function clientAt(origin) {
  return { ...clientOf((path, init) => fetchAlone(origin + path, init)), origin, port: new URL(origin).port };
}
