// The command outlasts its workerd. The tests mostly wait for its pauses, so they run together.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test, vi } from "vitest";
import { isRunning } from "../../src/cli/processes";
import { launch, startServer, workerdOf } from "../support/server";
import { storedIds } from "../support/stored";

const RESTARTED = "dicecup: workerd stopped (SIGKILL). Starting it again.\n";
const PATIENTLY = { timeout: 30_000, interval: 20 };

async function killWorkerd(server) {
  const workerd = workerdOf(server);
  process.kill(workerd.pid, "SIGKILL");
  await vi.waitUntil(() => !isRunning(workerd), PATIENTLY);
}

const untilItAnswers = (server) => vi.waitFor(() => server.call("GET", "/games"), PATIENTLY);

test.concurrent("each crash costs one line and no move, and the port and the lock stay", async ({
  expect,
}) => {
  const server = await startServer();
  const game = await server.create({ game: "dice-duel" });
  for (const round of [1, 2, 3]) {
    const answered = (await game.post("roll", { round })).json;
    await killWorkerd(server);
    const rival = launch(["--port", "0", "--data", server.data]);
    expect([await rival.exitCode, rival.stderr]).toEqual([1, expect.stringContaining("Another server")]);
    await untilItAnswers(server);
    expect(await game.read()).toEqual(answered);
  }
  expect(server.stderr).toBe(RESTARTED.repeat(3));

  // The lock names the newest workerd, so the next server can end it.
  const orphan = workerdOf(server);
  server.child.kill("SIGKILL");
  await server.exitCode;
  await startServer(server);
  expect(isRunning(orphan)).toBe(false);
});

test.concurrent("a session from before a crash is still erased when it expires", async ({ expect }) => {
  const server = await startServer({ flags: ["--session-ttl", "3"] });
  const game = await server.create({ game: "dice-duel" });
  await killWorkerd(server);
  expect(storedIds(server.data)).toEqual([game.id]);
  await expect.poll(() => storedIds(server.data)).toEqual([]);
});

test.concurrent("a port that was taken meanwhile is tried until it is free", async ({ expect }) => {
  const server = await startServer();
  // Paused, so that the command cannot be quicker than this test.
  server.child.kill("SIGSTOP");
  await killWorkerd(server);
  const squatter = createServer((socket) => socket.destroy());
  await once(squatter.listen(server.port, "127.0.0.1"), "listening");
  server.child.kill("SIGCONT");

  await expect.poll(() => server.stderr).toMatch(/in use.*Trying again in 1 s\.\n.*Trying again in 2 s\.\n/);
  squatter.close();
  expect((await untilItAnswers(server)).status).toBe(200);
});

test.concurrent.for([
  ["in the pause", () => {}],
  ["after a restart", untilItAnswers],
])("Ctrl-C stops it cleanly %s", async ([, wait], { expect }) => {
  const server = await startServer();
  await killWorkerd(server);
  await wait(server);
  expect(await server.killGroup("SIGINT")).toBe(0);
  expect(readdirSync(join(server.data, "locks"))).toEqual([]);
  await expect(server.call("GET", "/games")).rejects.toThrow("ECONNREFUSED");
});
