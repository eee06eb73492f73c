import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { version } from "../../package.json";
import { app } from "../../src/api/app";
import { FORMAT } from "../../src/store/formats";
import { ONE_DEVICE } from "../support/client";
import {
  clientThrough,
  clientWith,
  create,
  inside,
  NOTHING,
  ORIGIN,
  restart,
  storedIn,
  stubOf,
} from "../support/worker";

const logged = vi.spyOn(console, "error").mockImplementation(() => {});
afterAll(() => logged.mockRestore());

/** The object does its work, and the first `count` answers are lost on the way back. */
function losingAnswers(count, flags = { retryable: true }) {
  const calls = [];
  const client = clientThrough(async (method, proceed) => {
    const answer = await proceed();
    if (calls.push(method) <= count) throw Object.assign(new Error("Network connection lost."), flags);
    return answer;
  });
  return { ...client, calls };
}

test("a move that names its round is retried, and counts once", async () => {
  const game = await create({ game: "dice-duel" });
  const flaky = losingAnswers(2);
  expect((await flaky.handle(game.id, game.token).post("roll", { round: 1 })).json).toMatchObject({
    roundsPlayed: 1,
    version: 2,
  });
  expect(flaky.calls).toHaveLength(3);
});

test("a retried creation makes one session, which its token plays", async () => {
  const flaky = losingAnswers(1);
  const game = await flaky.create({ game: "dice-duel" });
  expect((await game.post("roll")).json.roundsPlayed).toBe(1);
  expect(flaky.calls).toEqual(["createV6", "createV6", "applyV6"]);
});

test.each([
  ["a move without its round", {}, { retryable: true }, 1],
  ["an overloaded object", { round: 1 }, { retryable: true, overloaded: true }, 1],
  ["an error that is not marked retryable", { round: 1 }, {}, 1],
  ["a failure that lasts", { round: 1 }, { retryable: true }, 3],
])("%s ends in 503", async (_, move, flags, attempts) => {
  const game = await create({ game: "dice-duel" });
  const flaky = losingAnswers(99, flags);
  const { status, code, headers } = await flaky.handle(game.id, game.token).post("roll", move);
  expect([status, code, headers.get("retry-after"), flaky.calls.length]).toEqual([
    503,
    "unavailable",
    "2",
    attempts,
  ]);
  expect((await game.read()).roundsPlayed).toBe(1);
});

test("an unexpected error is logged without what it quotes, and its reply has no trace of it", async () => {
  const secret = "5e".repeat(16);
  const REQUEST_LIMIT = {
    limit: () => Promise.reject(new TypeError(`No use for ${secret} in "Jill\n    at Jill"`)),
  };
  const { json, text } = await clientWith({ REQUEST_LIMIT }).call("GET", "/games", { token: secret });
  expect(json).toMatchObject({ status: 500, code: "internal" });
  expect(text).not.toMatch(/TypeError|\.ts/);

  const log = JSON.stringify(logged.mock.calls);
  expect(log).toMatch(/TypeError.*No use for.*failures\.test/);
  expect(log).not.toMatch(new RegExp(`${secret}|Jill`));
});

test("an object that lost its memory carries on, with the pending guess", async () => {
  const game = await create(ONE_DEVICE);
  const { json } = await game.post("guess", { seat: 0, guess: "even", entropy: "kept" });
  await restart(game.id);
  expect(await game.read()).toEqual(json);
  const { lastRound } = (await game.post("guess", { seat: 1, guess: "odd" })).json;
  expect(lastRound).toMatchObject({
    guesses: ["even", "odd"],
    proofs: [{ commitment: json.next.commitment, entropy: ["kept", ""] }],
  });
});

test("a session of a newer format is unavailable, and left as it is", async () => {
  const game = await create({ game: "dice-duel" });
  const setFormat = (format) =>
    inside(game.id, (_, { storage }) => void storage.sql.exec("UPDATE meta SET format = ?", format));
  await setFormat(FORMAT + 1);
  await restart(game.id);
  for (const reply of [await game.get(), await game.post("roll"), await game.remove()])
    expect(reply.code).toBe("unavailable");
  await setFormat(FORMAT);
  expect(await game.read()).toEqual(game.created.session);
});

test("past a daily quota, the API says so and when it will be back", async () => {
  const game = await create({ game: "dice-duel" });
  const spent = clientThrough(() =>
    Promise.reject(new Error("Exceeded allowed rows written in Durable Objects free tier.")),
  );
  const { json, headers } = await spent.handle(game.id, game.token).post("roll");
  expect(json).toMatchObject({
    code: "unavailable",
    detail: expect.stringMatching(/allowance for today.*00:00 UTC/),
  });
  const backAt = Date.now() + headers.get("retry-after") * 1000;
  expect(new Date(Math.round(backAt / 60_000) * 60_000).toISOString()).toContain("T00:00:00");
});

async function damaged(statement) {
  const game = await create({ game: "dice-duel" });
  await game.post("roll");
  await inside(game.id, (_, { storage }) => void storage.sql.exec(statement));
  await restart(game.id);
  expect((await game.get()).json).toMatchObject({ status: 503, detail: expect.stringContaining("damaged") });
  return game;
}

test.each([
  "UPDATE log SET progress = '{'",
  "UPDATE log SET progress = '{}'",
  "UPDATE log SET round = 'x'",
  "DELETE FROM log",
  "DROP TABLE log",
])("after %s, the creator and nobody else can delete the session", async (statement) => {
  const game = await damaged(statement);
  expect((await game.as("wrong").remove()).code).toBe("unauthorized");
  expect((await game.remove()).status).toBe(204);
  expect(await storedIn(game.id)).toEqual(NOTHING);
});

test("a session too damaged to name its creator expires one lifetime after its alarm finds it so", async () => {
  const game = await damaged("UPDATE meta SET seating = 'null'");
  expect((await game.remove()).code).toBe("unavailable");
  await inside(game.id, (session) => {
    session.env = { ...session.env, SESSION_TTL_SECONDS: "2" };
  });
  await runDurableObjectAlarm(stubOf(game.id));
  expect((await storedIn(game.id)).tables).not.toEqual([]);
  await expect.poll(() => storedIn(game.id), { timeout: 15_000 }).toEqual(NOTHING);
});

test("a socket to an object of an older release is refused", async () => {
  const { id } = await create({ game: "dice-duel" });
  const webSocket = { accept() {}, close: vi.fn() };
  const older = clientThrough(() => ({ webSocket, headers: new Headers() }));
  expect((await older.handle(id).get("/live", { upgrade: "websocket" })).code).toBe("unavailable");
  expect(webSocket.close).toHaveBeenCalled();
});

test("health says whether an object can write, and stores no game", async () => {
  const { json, headers } = await clientWith({}).call("GET", "/health");
  expect([json, headers.get("cache-control")]).toEqual([{ status: "ok", version }, "no-store"]);
  expect(await storedIn(env.SESSIONS.idFromName("health").toString())).toEqual(NOTHING);
  const { status, code } = await clientThrough(() => Promise.reject(new Error("down"))).call(
    "GET",
    "/health",
  );
  expect([status, code]).toEqual([503, "unavailable"]);
});

test("health fails without the directories of codes, or with one of them down", async () => {
  const lastIsDown = {
    idFromName: String,
    get: (name) => ({ find: async () => (name === "3" ? Promise.reject(new Error("down")) : null) }),
  };
  for (const CODES of [undefined, lastIsDown])
    expect((await clientWith({ CODES }).call("GET", "/health")).status).toBe(503);
});

test("a flood of refusals leaves one line a minute, with their count and no address", async () => {
  const lines = vi.spyOn(console, "log").mockImplementation(() => {});
  const now = vi.spyOn(Date, "now");
  onTestFinished(() => {
    for (const spy of [lines, now]) spy.mockRestore();
  });
  const { call } = clientWith({ REQUEST_LIMIT: { limit: async () => ({ success: false }) } });
  // Far ahead, so that no other test's refusal is in the same minute.
  for (const seconds of [0, 1, 2, 59, 60, 61]) {
    now.mockReturnValue(4e12 + seconds * 1000);
    expect((await call("GET", "/games")).status).toBe(429);
  }
  expect(lines.mock.calls.map(([line]) => JSON.parse(line))).toEqual([
    { event: "rate-limited", limit: "requests", refused: expect.any(Number) },
    { event: "rate-limited", limit: "requests", refused: 4 },
  ]);
});

test("a session's page is served with general tags where the session cannot be reached", async () => {
  const { id } = await create({ game: "dice-duel" });
  const SESSIONS = { idFromString: String, get: () => ({ readV6: () => Promise.reject(new Error("down")) }) };
  const page = await app.fetch(new Request(`${ORIGIN}/s/${id}`), { ...env, SESSIONS });
  expect([page.status, await page.text()]).toEqual([
    200,
    expect.stringContaining('"og:title" content="Dicecup"'),
  ]);
});
