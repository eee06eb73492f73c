// The built local server, as a user starts it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { clientOf } from "./client";
import { fetchAlone } from "./fetch";

const launched = [];
const folders = [];

async function cleanUp() {
  await Promise.all(launched.splice(0).map((run) => run.killGroup()));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

afterAll(cleanUp);
// No hook runs after Ctrl-C, or in a file whose tests were all skipped.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => cleanUp().then(() => process.kill(process.pid, signal)));
}

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "dicecup-test-")));
  return folders.at(-1);
}

/** A `command` that runs the server under a limit on open files. */
export function underFileLimit(limit) {
  return ["bash", "-c", `ulimit -n ${limit} && exec "$@"`, "bash", process.execPath, "dist/cli.js"];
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
  const client = clientOf((path, init) => fetchAlone(origin + path, init));
  return Object.assign(run, client, { origin, data, port: new URL(origin).port });
}
