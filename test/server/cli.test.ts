import { mkdirSync, readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { isRunning } from "../../src/cli/processes";
import { launch, newFolder, startServer, workerdOf } from "../support/server";

function portsOf(pid) {
  const linkOf = (fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return "a connection that has just closed";
    }
  };
  const open = readdirSync(`/proc/${pid}/fd`).map(linkOf);
  return ["tcp", "tcp6"]
    .flatMap((table) => readFileSync(`/proc/net/${table}`, "utf8").split("\n"))
    .map((row) => row.trim().split(/\s+/))
    .filter(({ 3: state, 9: inode }) => state === "0A" && open.includes(`socket:[${inode}]`))
    .map(([, address]) => Number.parseInt(address.split(":")[1], 16));
}

async function expectOneLine(flags, cause) {
  const run = launch(["--data", newFolder(), ...flags]);
  expect(await run.exitCode).toBe(1);
  expect(run.stderr).toMatch(/^dicecup: [^\n]+\n$/);
  expect(run.stderr).toMatch(cause);
}

test.each([
  ["--version", version],
  ["--help", "--session-ttl"],
])("%s answers and exits", async (flag, text) => {
  const run = launch([flag]);
  expect(await run.exitCode).toBe(0);
  expect(run.stdout).toContain(text);
});

test.each([
  [["--prot", "80"], /Unknown option '--prot'/],
  [["--port"], /--port/],
  [["--port", "eighty"], /--port must be a whole number/],
  [["--port", "-1"], /--port/],
  [["--session-ttl", "0"], /--session-ttl must be/],
  [["--data", "package.json"], /Cannot write to .*package.json/],
  [["--host", ""], /--host is empty/],
  [["--trust-proxy", "my-proxy"], /--trust-proxy must be an IP address/],
  [["--host", "203.0.113.9"], /Cannot listen on 203.0.113.9/],
  [["--public-url", "dice.example"], /--public-url must be an http or https address/],
  [["--public-url", "dice.example:8080"], /--public-url must be an http or https address/],
  [["--public-url", "ftp://dice.example"], /--public-url must be an http or https address/],
  [["--public-url", "https://dice.example/games"], /no path.*Give https:\/\/dice.example\.$/m],
  [["--public-url", "https://me:secret@dice.example"], /no path, query or user name/],
  [["8080"], /Unexpected argument '8080'/],
])("%j gets one plain line", expectOneLine);

describe("a running server", () => {
  let server = null;
  beforeAll(async () => {
    server = await startServer({ data: join(newFolder(), "new"), flags: ["--host", "localhost"] });
  });

  test("another on its port or its folder gets one plain line, and it carries on", async () => {
    await expectOneLine(["--host", "localhost", "--port", server.port], /Port \d+ is in use/);
    for (const _ of ["once", "again"])
      await expectOneLine(["--port", "0", "--data", server.data], /Another server/);
    expect((await (await server.create({ game: "dice-duel" })).post("roll")).status).toBe(200);
  });

  test("it prints the address that was asked for, keeps its data from others, and listens on no other port", async () => {
    expect(server.origin).toBe(`http://localhost:${server.port}`);
    expect((await server.call("GET", "/games")).status).toBe(200);
    expect(statSync(server.data).mode & 0o777).toBe(0o700);
    if (process.platform === "linux")
      expect([server.child.pid, workerdOf(server).pid].flatMap(portsOf)).toEqual([Number(server.port)]);
  });
});

test("of servers that start together on one folder, at most one runs", async () => {
  const data = newFolder();
  const starts = await Promise.allSettled([1, 2, 3].map(() => startServer({ data })));
  const refusals = starts.flatMap(({ reason }) => reason?.message ?? []);
  expect(refusals.length).toBeGreaterThanOrEqual(2);
  for (const refusal of refusals) expect(refusal).toMatch(/Another server/);
});

test("when Node alone was killed, the next server ends the workerd left behind and takes over", async () => {
  const data = newFolder();
  const first = await startServer({ data });
  const game = await first.create({ game: "dice-duel" });
  const workerd = workerdOf(first);
  first.child.kill("SIGKILL");
  await first.exitCode;
  expect(isRunning(workerd)).toBe(true);

  // A lock is also stale if it is empty, or its process id now belongs to another.
  const stranger = { pid: process.pid, started: "long ago" };
  writeFileSync(
    join(first.data, "locks/reused.json"),
    JSON.stringify({ server: stranger, workerd: stranger }),
  );
  writeFileSync(join(first.data, "locks/empty.json"), "");

  mkdirSync(join(data, "miniflare-tmp/stale"), { recursive: true });

  const second = await startServer({ data });
  expect([isRunning(workerd), readdirSync(join(first.data, "locks")).length]).toEqual([false, 1]);
  expect((await second.handle(game.id, game.token).post("roll")).json.roundsPlayed).toBe(1);
  expect(readdirSync(data).sort()).toEqual(["locks", "sessions"]);
});

test.for([
  ["SIGINT", (server) => server.child.kill("SIGINT")],
  [
    "SIGTERM to npm start",
    (server) => server.child.kill("SIGTERM"),
    ["npm", "start", "--ignore-scripts", "--"],
  ],
  ["SIGHUP", (server) => server.child.kill("SIGHUP")],
  ["Ctrl-C, which reaches the whole group", (server) => server.killGroup("SIGINT")],
])("%s stops it cleanly", async ([, stop, command]) => {
  const server = await startServer({ command });
  const workerd = workerdOf(server);
  stop(server);
  expect([await server.exitCode, server.stderr, isRunning(workerd)]).toEqual([0, "", false]);
  expect(readdirSync(join(server.data, "locks"))).toEqual([]);
});

test("it prints one line as a game is created or ends, with no id, name or token", async () => {
  const server = await startServer();
  const host = await server.createLobby({ totalRounds: 1 }, ["Ann"]);
  for (const [player, action] of [
    [host, "start"],
    [host, "roll"],
    [host.guests[0], "roll"],
    [host, "stop"],
    [host, "rematch"],
  ]) {
    await player.post(action);
  }
  const events = () =>
    server.stdout
      .split("\n")
      .slice(2, -1)
      .map((line) => JSON.parse(line));
  await expect.poll(events).toEqual([
    { event: "game-created", game: "run-for-it", status: "waiting", seats: 1, rounds: 0 },
    { event: "game-ended", game: "run-for-it", status: "finished", seats: 2, rounds: 1 },
    { event: "game-created", game: "run-for-it", status: "waiting", seats: 2, rounds: 0 },
  ]);
});
