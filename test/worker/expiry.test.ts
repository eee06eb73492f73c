import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { INVITED } from "../support/client";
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
  ["waiting", () => create({ game: "odd-or-even", players: [{ kind: "open" }, { kind: "open" }] }), "join"],
  ["playing", createJoined, "guess", { guess: "odd" }],
  ["finished", () => create({ game: "dice-duel" }), "stop"],
])("the alarm erases a %s session, and tells its watchers", async (status, make, action, body) => {
  const game = await make();
  const { closed } = await watch(game.id);
  await setLifetime(game.id, "1");
  expect((await (action === "join" ? game.guest : game).post(action, body)).json.status).toBe(status);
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
  const game = await create(INVITED);
  const first = Date.parse(game.created.session.expiresAt);
  await scheduler.wait(20);
  expect(Date.parse((await game.read()).expiresAt)).toBe(first);
  const later = Date.parse((await game.guest.post("join")).json.expiresAt);
  expect(later).toBeGreaterThan(first);
  expect((await storedIn(game.id)).alarm).toBe(first);

  await runDurableObjectAlarm(stubOf(game.id));
  expect((await storedIn(game.id)).alarm).toBe(later);
  expect((await game.read()).status).toBe("playing");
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
