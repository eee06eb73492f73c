import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { hashToken } from "../../src/session/access";
import { FAMILY, ONE_DEVICE } from "../support/client";
import { pureSession } from "../support/pure";
import {
  clientThrough,
  create,
  createLobby,
  greet,
  inside,
  ORIGIN,
  restart,
  stubOf,
} from "../support/worker";

/** The rows that Cloudflare would bill one object for during `action`, by SQLite's own count. */
async function rowsOf(id, action) {
  const { queries, alarms } = await inside(id, (_, { storage }) => ({
    queries: vi.spyOn(storage.sql, "exec"),
    alarms: vi.spyOn(storage, "setAlarm"),
  }));
  await action();
  return inside(id, () => {
    const total = (field) => queries.mock.results.reduce((sum, { value }) => sum + value[field], 0);
    const rows = { written: total("rowsWritten") + alarms.mock.calls.length, read: total("rowsRead") };
    vi.restoreAllMocks();
    return rows;
  });
}

async function costOf(game, action, body) {
  let calls = 0;
  const counting = clientThrough((_, proceed) => {
    calls++;
    return proceed();
  });
  const rows = await rowsOf(game.id, async () => {
    expect((await counting.handle(game.id, game.token).post(action, body)).status).toBe(200);
  });
  return { calls, ...rows };
}

test("creating a session writes 7 rows", async () => {
  const id = env.SESSIONS.newUniqueId().toString();
  const { table } = pureSession("odd-or-even");
  expect((await rowsOf(id, () => stubOf(id).createV2(table))).written).toBe(7);
});

test("a move makes one call and writes one row, and a repeat writes none", async () => {
  const duel = await create({ game: "dice-duel" });
  expect(await costOf(duel, "roll", { round: 1 })).toMatchObject({ calls: 1, written: 1 });
  expect(await costOf(duel, "roll", { round: 1 })).toMatchObject({ calls: 1, written: 0 });

  const shared = await create(ONE_DEVICE);
  for (const seat of [0, 1])
    expect(await costOf(shared, "guess", { seat, guess: "odd" })).toMatchObject({ calls: 1, written: 1 });
});

test("every turn of a round is one call and one row", async () => {
  const game = await create(FAMILY);
  for (const seat of [0, 1, 2, 3, 0])
    expect(await costOf(game, "roll", { seat })).toMatchObject({ calls: 1, written: 1 });
});

test("presence writes no row, and changes no version", async () => {
  const host = await createLobby({}, ["Ann"]);
  const rows = await rowsOf(host.id, async () => {
    const [first, second] = [await greet(host.id, host.token), await greet(host.id, host.guests[0].token)];
    await expect.poll(first.online).toEqual([0, 1]);
    first.socket.send("ping");
    second.socket.close(1000);
    await expect.poll(first.online).toEqual([0]);
  });
  expect([rows.written, (await host.read()).version]).toEqual([0, 2]);
});

test("a move at round 9,000 reads no more rows than one at round 10, awake or woken", async () => {
  async function costsAt(round) {
    const game = await create({ game: "dice-duel" });
    const roll = { type: "roll", guess: null, seat: null, round: null, entropy: "" };
    await inside(game.id, (session) => {
      for (let played = 1; played < round; played++) session.applyV2(hashToken(game.token), roll, ORIGIN);
    });
    const awake = await costOf(game, "roll", { round });
    await restart(game.id);
    return { awake, woken: await costOf(game, "roll") };
  }
  const early = await costsAt(10);
  expect(early.woken.read).toBeGreaterThan(early.awake.read);
  expect(await costsAt(9000)).toEqual(early);
});
