import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { FOR_TWO } from "../support/client";
import {
  clientThrough,
  create,
  createJoined,
  handle,
  inside,
  NOTHING,
  storedIn,
  stubOf,
  watch,
} from "../support/worker";

/** As if the owner had deployed with another lifetime. */
function setLifetime(id, seconds) {
  return inside(id, (session) => {
    session.env = { ...session.env, SESSION_TTL_SECONDS: seconds };
  });
}

test.each([
  ["waiting", () => create(FOR_TWO), "rename", { name: "Tom" }],
  ["playing", createJoined, "guess", { guess: "odd" }],
  ["finished", () => create({ game: "dice-duel" }), "stop"],
])("the alarm erases a %s session, and tells its watchers", async (status, make, action, body) => {
  const game = await make();
  const { closed } = await watch(game.id);
  await setLifetime(game.id, "1");
  expect((await game.post(action, body)).json.status).toBe(status);
  expect(await closed).toBe(4404);
  expect(await storedIn(game.id)).toEqual(NOTHING);
  expect((await game.get()).code).toBe("not-found");
});

test("an expired session is gone even while its alarm is late", async () => {
  const game = await create({ game: "dice-duel" });
  await setLifetime(game.id, "1");
  await game.post("roll");
  await inside(game.id, (_, { storage }) => storage.setAlarm(Date.now() + 3_600_000));
  await scheduler.wait(1100);
  expect((await game.post("roll")).code).toBe("not-found");
  expect(await storedIn(game.id)).toEqual(NOTHING);
});

test("a change puts off the expiry, a look does not, and an early alarm re-arms itself", async () => {
  const game = await create(FOR_TWO);
  const first = Date.parse(game.created.session.expiresAt);
  await scheduler.wait(20);
  expect(Date.parse((await game.read()).expiresAt)).toBe(first);
  const later = Date.parse((await game.post("rename", { name: "Tom" })).json.expiresAt);
  expect(later).toBeGreaterThan(first);
  expect((await storedIn(game.id)).alarm).toBe(first);

  await runDurableObjectAlarm(stubOf(game.id));
  expect((await storedIn(game.id)).alarm).toBe(later);
  expect((await game.read()).status).toBe("waiting");
});

test("asking for an unknown id stores nothing, and a made-up one wakes no object", async () => {
  const unknown = handle(env.SESSIONS.newUniqueId().toString(), "token");
  for (const reply of [
    await unknown.get(),
    await unknown.post("roll"),
    await unknown.post("rematch"),
    await unknown.remove(),
  ]) {
    expect(reply.code).toBe("not-found");
  }
  expect(await storedIn(unknown.id)).toEqual(NOTHING);

  const calls = [];
  expect(
    (
      await clientThrough((method) => calls.push(method))
        .handle("f".repeat(64))
        .get()
    ).code,
  ).toBe("not-found");
  expect(calls).toEqual([]);
});

/** Runs `act` in a session that is due to be erased, while its storage refuses that. */
function whileEraseFails(id, act, isDamaged = false) {
  return inside(id, async (session, { storage }) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    storage.deleteAll = () => Promise.reject(new Error("The disk failed"));
    const expired = isDamaged ? "'damaged'" : "json_set(progress, '$.expiresAt', 1)";
    storage.sql.exec(`UPDATE log SET progress = ${expired}`);
    if (isDamaged) storage.kv.put("eraseAt", 1);
    await storage.deleteAlarm();
    try {
      // This drops the copy in memory.
      await session.erase().catch(() => {});
      await act(session, storage, logged);
    } finally {
      delete storage.deleteAll;
      logged.mockRestore();
    }
  });
}

test.each([
  ["an expired", false],
  ["a damaged", true],
])(
  "an alarm that cannot erase %s session fails, and outlasts the runtime's retries",
  async (_, isDamaged) => {
    const game = await create({ game: "dice-duel" });
    const ring = async (session) => {
      await expect(session.alarm({ retryCount: 0 })).rejects.toThrow("The disk failed");
      await session.alarm({ retryCount: 5 });
    };
    await whileEraseFails(game.id, ring, isDamaged);
    expect(await runDurableObjectAlarm(stubOf(game.id))).toBe(true);
    expect(await storedIn(game.id)).toEqual(NOTHING);
  },
);

test("a read that cannot erase an expired session tells the owner, and leaves it to an alarm", async () => {
  const game = await create({ game: "dice-duel" });
  await whileEraseFails(game.id, async (session, storage, logged) => {
    expect((await session.readV6()).refused).toBe("not-found");
    await expect.poll(() => storage.getAlarm()).not.toBeNull();
    expect(logged).toHaveBeenCalledWith(expect.stringContaining("erase-failed"));
  });
  await runDurableObjectAlarm(stubOf(game.id));
  expect(await storedIn(game.id)).toEqual(NOTHING);
});

test("a directory's alarm that fails outlasts the runtime's retries", async () => {
  await runInDurableObject(env.CODES.get(env.CODES.newUniqueId()), async (directory, { storage }) => {
    storage.sql.exec("DROP TABLE codes");
    await expect(directory.alarm({ retryCount: 0 })).rejects.toThrow("no such table");
    await directory.alarm({ retryCount: 5 });
    expect(await storage.getAlarm()).not.toBeNull();
    await storage.deleteAll();
  });
});
