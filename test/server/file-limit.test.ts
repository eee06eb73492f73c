// The local server with more sessions than its limit on open files lets it hold open. The tests mostly
// wait for sessions to close or expire, so they run together.

import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fetch as fetchOrUpgrade } from "miniflare";
import { test, vi } from "vitest";
import { times } from "../support/client";
import { newFolder, startServer, underFileLimit, withClockGoingBack } from "../support/server";
import { deadSocket, frameOf, liveSocket } from "../support/sockets";
import { prepareFolder, storedIds } from "../support/stored";

/** It has room for 16 games. */
const command = underFileLimit(384);
const SMALL_LIMIT = 128;
/** At three descriptors each, past the small limit. */
const CROWD = 45;
const DUEL = { game: "dice-duel" };
const PATIENTLY = { timeout: 60_000, interval: 250 };
const ONLY_THE_WARNING = /^dicecup: The limit of 128 open files [^\n]+ulimit -n[^\n]+\n$/;

/** On a new connection, since accepting one is what a workerd with no descriptors dies of. */
async function knock({ port }) {
  const socket = connect(port, "127.0.0.1");
  socket.write("GET /api/v1/games HTTP/1.1\r\nHost: localhost\r\n\r\n");
  const [head] = await once(socket, "data");
  socket.destroy();
  return Number(String(head).split(" ")[1]);
}

test.concurrent("after downtime and a kill, it erases each session when it expires, and no other", async ({
  expect,
}) => {
  const [data, command] = [newFolder(), underFileLimit(SMALL_LIMIT)];
  const { live, newer, alarmAt } = await prepareFolder(data, async ({ create, edit }) => {
    const [live, newer] = await times(2, () => create(DUEL));
    const expired = await times(CROWD, () => create(DUEL));
    const expiringTogether = await times(CROWD, () => create(DUEL));
    const alarmAt = Date.now() + 4000;
    await edit([live], { alarmAt, expiresAt: alarmAt + 3_600_000 });
    await edit([newer], { alarmAt, expiresAt: alarmAt, isNewerFormat: true });
    await edit(expiringTogether, { alarmAt, expiresAt: alarmAt + 10_000 });
    await edit(expired, { alarmAt, expiresAt: alarmAt });
    return { live, newer, alarmAt };
  });
  const before = storedIds(data).length;
  await sleep(Math.max(0, alarmAt - Date.now()));

  const killed = await startServer({ data, command });
  await expect.poll(() => storedIds(data).length, { ...PATIENTLY, interval: 50 }).toBeLessThan(before);
  await killed.killGroup();

  const server = await startServer({ data, command });
  while (storedIds(data).length > 2) {
    expect(await knock(server)).toBe(200);
    await sleep(200);
  }
  expect(storedIds(data)).toEqual([live.id, newer.id].sort());
  expect((await server.handle(live.id, live.token).post("roll")).status).toBe(200);
  expect((await server.handle(newer.id).get()).code).toBe("unavailable");
  for (const { stderr } of [killed, server]) expect(stderr).toMatch(ONLY_THE_WARNING);
});

test.concurrent("a full server answers 503 for more sessions, plays on in the open ones, and recovers though its clock goes back", async ({
  expect,
}) => {
  const server = await startServer({
    command: underFileLimit(SMALL_LIMIT, withClockGoingBack()),
    flags: ["--no-rate-limit"],
  });
  const create = () => server.call("POST", "/sessions", { body: DUEL });
  const [playing, finished] = await times(2, () => server.create(DUEL));
  await finished.post("stop");

  const replies = [];
  while (replies.length < CROWD) replies.push(...(await times(20, create)));
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201, 503]));
  const { json, headers } = replies.find(({ status }) => status === 503);
  expect(json).toMatchObject({ code: "unavailable", detail: expect.stringContaining("too much to do") });
  expect(headers.get("access-control-allow-origin")).toBe("*");
  expect(headers.get("retry-after")).toMatch(/^\d+$/);

  // One session opens another here.
  expect((await finished.post("rematch")).code).toBe("unavailable");
  expect((await playing.post("roll")).status).toBe(200);
  expect(await times(20, () => knock(server))).toEqual(Array(20).fill(200));

  await expect.poll(async () => (await create()).status, PATIENTLY).toBe(201);
  await expect.poll(async () => (await finished.post("rematch")).json.status, PATIENTLY).toBe("playing");
});

test.concurrent("idle tables keep their room and their codes until their sockets close", async ({
  expect,
}) => {
  const server = await startServer({ command, flags: ["--no-rate-limit"] });
  const create = async () => (await server.call("POST", "/sessions", { body: DUEL })).status;
  // Each has six sockets, and so counts as two games.
  const tables = await times(6, async () => {
    const host = await server.createTable({}, ["Ann"]);
    return { host, lines: await times(6, () => liveSocket(host.created.session, { token: host.token })) };
  });
  const lines = tables.flatMap((table) => table.lines);
  // For longer than a session counts after its last request.
  for (let pings = 0; pings < 4; pings++) {
    await sleep(4700);
    for (const { socket } of lines) socket.send("ping");
  }

  const statuses = [...(await times(30, create)), ...(await times(30, create))];
  expect(statuses.sort()).toEqual(Array(60).fill(503).fill(201, 0, 4));
  for (const { host } of tables) {
    expect([(await host.lookUp()).status, (await host.post("start")).status]).toEqual([200, 200]);
  }
  await expect
    .poll(() => lines.map(({ sessions }) => sessions.at(-1).status))
    .toEqual(Array(36).fill("playing"));

  for (const { socket } of lines) socket.close(1000);
  await expect.poll(() => lines.every(({ closedWith }) => closedWith), PATIENTLY).toBe(true);
  expect(await times(6, create)).toEqual(Array(6).fill(201));
});

test.concurrent("an alarm that comes before the expiry does not cut off a sleeping session's watcher", async ({
  expect,
}) => {
  // Long enough for the session to close between the move and the alarm.
  const server = await startServer({ flags: ["--session-ttl", "16"] });
  const game = await server.create(DUEL);
  const { webSocket } = await fetchOrUpgrade(`${server.origin}/api/v1${game.path}/live`, {
    headers: { upgrade: "websocket" },
  });
  const closed = once(webSocket, "close");
  webSocket.accept();
  webSocket.send("ping");
  await sleep(2500);
  expect((await game.post("roll")).status).toBe(200);

  const [{ code }] = await closed;
  expect(code).toBe(4404);
  await expect.poll(() => storedIds(server.data)).toEqual([]);
});

test.concurrent.for([
  ["stay silent", []],
  ["ignore their close", [frameOf("nonsense")]],
])(
  "more watchers than descriptors, who %s, are refused until some have gone",
  async ([, frames], context) => {
    const server = await startServer({ command, flags: ["--no-rate-limit"] });
    const games = await times(4, () => server.create(DUEL));
    const [sockets, refusals] = [[], []];
    for (let count = 0; count < 300; count++) {
      await deadSocket(games[Math.floor(count / 75)].created.session, context).then(
        (socket) => sockets.push(socket) && socket.write(Buffer.concat(frames)),
        ({ message }) => refusals.push(message),
      );
    }
    context.expect(new Set(refusals)).toEqual(new Set(["Got 503"]));
    context.expect(sockets.length).toBe(48);
    context.expect(await times(20, () => knock(server))).toEqual(Array(20).fill(200));
    context.expect((await games[0].post("roll")).status).toBe(200);

    await games[1].remove();
    for (const socket of sockets) socket.destroy();
    const reconnect = () => deadSocket(games[0].created.session, context);
    for (const _ of sockets.slice(10)) await vi.waitFor(reconnect, PATIENTLY);
  },
);

/** Gives the status. The connection stays open afterwards, as a browser's does. */
function postOn(agent, url, token, body) {
  const headers = { authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers }, (reply) => resolve(reply.resume().statusCode))
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

test.concurrent("on a full server, every player keeps a socket and a connection, and plays on", async (context) => {
  const { expect } = context;
  const server = await startServer({ command: underFileLimit(1024), flags: ["--no-rate-limit"] });
  const body = { game: "odd-or-even", players: ["Ann", "Bob", "Cy"] };
  const games = [];
  while (true) {
    const { status, json } = await server.call("POST", "/sessions", { body });
    if (status !== 201) break;
    games.push(json);
  }
  expect(games).toHaveLength(48);
  const players = games.flatMap((game) => [0, 1, 2].map((seat) => ({ ...game, seat })));
  for (const { session } of players) await deadSocket(session, context);

  const agent = new Agent({ keepAlive: true });
  context.onTestFinished(() => agent.destroy());
  for (const round of [1, 2]) {
    const moves = players.map(({ session, token, seat }) =>
      postOn(agent, `${session.links.self}/guess`, token, { seat, round, guess: "odd" }),
    );
    const newcomers = times(40, () => postOn(agent, `${server.origin}/api/v1/sessions`, "", body));
    expect(new Set(await Promise.all(moves))).toEqual(new Set([200]));
    expect(new Set(await newcomers)).toEqual(new Set([503]));
  }
  expect(server.stderr).not.toMatch(/Too many open files|workerd stopped/);
});

// A connection takes two descriptors. workerd dies if it lacks the first, and drops the connection if it lacks the second.
test.concurrent.for([256, 257])(
  "after more silent connections than a limit of %i allows, the server answers and its game goes on",
  async (limit, { expect }) => {
    const server = await startServer({ command: underFileLimit(limit) });
    const game = await server.create(DUEL);
    const answered = (await game.post("roll", { round: 1 })).json;

    const silent = Array.from({ length: limit }, () =>
      connect(server.port, "127.0.0.1").on("error", () => {}),
    );
    await expect.poll(() => server.stderr).toContain("Too many open files");
    // The client never hangs up.
    await vi.waitFor(async () => expect(await game.read()).toEqual(answered), PATIENTLY);
    await vi.waitFor(async () => expect((await game.post("roll", { round: 2 })).status).toBe(200), PATIENTLY);
    for (const socket of silent) socket.destroy();
  },
);
