import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { hashToken } from "../../src/session/access";
import { FAMILY, ONE_DEVICE, times } from "../support/client";
import { pureSession } from "../support/pure";
import {
  clientThrough,
  create,
  createLobby,
  createTable,
  directoryOf,
  greet,
  inside,
  ORIGIN,
  restart,
  stubOf,
  watch,
} from "../support/worker";

/** The rows that Cloudflare would bill one object for during `action`, by SQLite's own count. */
async function rowsOf(stub, action) {
  const { queries, alarms } = await runInDurableObject(stub, (_, { storage }) => ({
    queries: vi.spyOn(storage.sql, "exec"),
    alarms: vi.spyOn(storage, "setAlarm"),
  }));
  await action();
  return runInDurableObject(stub, () => {
    const total = (field) => queries.mock.results.reduce((sum, { value }) => sum + value[field], 0);
    const rows = { written: total("rowsWritten") + alarms.mock.calls.length, read: total("rowsRead") };
    for (const spy of [queries, alarms]) spy.mockRestore();
    return rows;
  });
}

function countingClient() {
  const client = clientThrough((_, proceed) => {
    client.calls++;
    return proceed();
  });
  return Object.assign(client, { calls: 0 });
}

async function costOf(game, action, body) {
  const counting = countingClient();
  const rows = await rowsOf(stubOf(game.id), async () => {
    expect((await counting.handle(game.id, game.token).post(action, body)).status).toBe(200);
  });
  return { calls: counting.calls, ...rows };
}

test("creating a session writes 7 rows", async () => {
  const id = env.SESSIONS.newUniqueId().toString();
  const { table } = pureSession("odd-or-even");
  expect((await rowsOf(stubOf(id), () => stubOf(id).createV6(table))).written).toBe(7);
});

test("the dearest creation, 100 rounds for 40 computers, writes 106 rows", async () => {
  const id = env.SESSIONS.newUniqueId().toString();
  const { table } = pureSession("odd-or-even", {
    players: Array(40).fill({ kind: "computer" }),
    totalRounds: 100,
  });
  expect((await rowsOf(stubOf(id), () => stubOf(id).createV6(table))).written).toBe(106);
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

test("at a table with a code and a bench, a move and a stand-in are each one call and one row, and touch no directory", async () => {
  for (const names of [["Ann"], [..."ABCDEFGH"]]) {
    const host = await createTable({}, names);
    await host.post("start");
    await host.door.post("seats", { wait: true });
    const inDirectory = await rowsOf(directoryOf(host.code), async () => {
      for (const action of ["roll", "stand-in"])
        expect(await costOf(host, action)).toMatchObject({ calls: 1, written: 1 });
    });
    expect(inDirectory).toEqual({ written: 0, read: 0 });
  }
});

test("a move is still one call and one row at a table that more winners have left than it remembers", async () => {
  const first = await createTable({ game: "odd-or-even", hosts: "creator", players: [], totalRounds: 1 });
  let game = first;
  const seat = async () => game.as((await game.as(first.code).post("seats")).json.token);
  for (const _ of [1, 2]) {
    const guests = await times(40, seat);
    await Promise.all(guests.map((guest) => guest.post("guess", { guess: "odd" })));
    await Promise.all(guests.map((guest) => guest.post("leave")));
    game = await game.next();
  }
  const [guest] = await times(2, seat);
  expect((await game.post("start")).json.standings).toHaveLength(60);
  expect(await costOf(guest, "guess", { guess: "odd" })).toMatchObject({ calls: 1, written: 1 });
});

test("a code costs a few rows to make, to move on, to check and to drop", async () => {
  const host = await createTable();
  // A directory of its own, so that the count does not depend on other tests' codes.
  const directory = env.CODES.get(env.CODES.newUniqueId());
  const written = async (action) => (await rowsOf(directory, action)).written;
  const check = async () => {
    await runInDurableObject(
      directory,
      (_, { storage }) => void storage.sql.exec("UPDATE codes SET check_at = 0 WHERE hash = 'b'"),
    );
    return written(() => runInDurableObject(directory, (object) => object.alarm()));
  };
  const first = await written(() => directory.point("a", host.id, 0));
  await scheduler.wait(5);
  const another = await written(() => directory.point("b", host.id, 0));
  const movedOn = await written(() => directory.point("b", host.id, 1));
  const checked = await check();
  await host.remove();
  expect({ first, another, movedOn, checked, dropped: await check() }).toEqual({
    first: 3,
    another: 2,
    movedOn: 1,
    checked: 3,
    dropped: 2,
  });
});

test("a look-up costs the same after many games as after one", async () => {
  const first = await createTable();
  const cost = async () => {
    const counting = countingClient();
    const rows = await rowsOf(directoryOf(first.code), () => counting.call("GET", `/lobbies/${first.code}`));
    return { calls: counting.calls, ...rows };
  };
  expect(await cost()).toEqual({ calls: 1, read: 1, written: 0 });
  let game = first;
  for (let played = 0; played < 20; played++) {
    await game.post("stop");
    game = await game.next();
  }
  expect(await cost()).toEqual({ calls: 1, read: 1, written: 0 });
});

test("presence writes no row, and changes no version", async () => {
  const host = await createLobby({}, ["Ann"]);
  const rows = await rowsOf(stubOf(host.id), async () => {
    const [first, second] = [await greet(host.id, host.token), await greet(host.id, host.guests[0].token)];
    await expect.poll(first.online).toEqual([0, 1]);
    first.socket.send("ping");
    second.socket.close(1000);
    await expect.poll(first.online).toEqual([0]);
  });
  expect([rows.written, (await host.read()).version]).toEqual([0, 2]);
});

test("waking a session reads 5 rows, and a move one more", async () => {
  const game = await create({ game: "dice-duel" });
  await game.post("roll");
  await restart(game.id);
  expect((await rowsOf(stubOf(game.id), () => watch(game.id))).read).toBe(5);
  await restart(game.id);
  expect((await costOf(game, "roll")).read).toBe(6);
});

test("a move at round 9,000 reads no more rows than one at round 10, awake or woken", async () => {
  async function costsAt(round) {
    const game = await create({ game: "dice-duel" });
    const roll = { type: "roll", guess: null, seat: null, round: null, entropy: "" };
    await inside(game.id, async (session) => {
      for (let played = 1; played < round; played++)
        await session.applyV6(hashToken(game.token), roll, ORIGIN);
    });
    const awake = await costOf(game, "roll", { round });
    await restart(game.id);
    return { awake, woken: await costOf(game, "roll") };
  }
  const early = await costsAt(10);
  expect(early.woken.read).toBeGreaterThan(early.awake.read);
  expect(await costsAt(9000)).toEqual(early);
});
