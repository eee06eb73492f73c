import { listDurableObjectIds } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { hashToken } from "../../src/session/access";
import { COMPUTERS, FOR_TWO, NO_CHOICES, times } from "../support/client";
import {
  clientThrough,
  create,
  createJoined,
  handle,
  inside,
  NOTHING,
  restart,
  storedIn,
} from "../support/worker";

async function endedGame() {
  const host = await createJoined({ totalRounds: 1 });
  await host.post("guess", { guess: "odd" });
  await host.guest.post("guess", { guess: "odd" });
  return host;
}

/** The sessions that `action` made and left stored. */
async function leftBehindBy(action) {
  const allIds = async () => (await listDurableObjectIds(env.SESSIONS)).map(String);
  const before = await allIds();
  await action();
  const made = (await allIds()).filter((id) => !before.includes(id));
  const stored = await Promise.all(made.map(storedIn));
  return made.filter((_, index) => stored[index].tables.length > 0);
}

/** Runs `after(session)` inside the old object, once the new session exists and before it is published. */
function interruptRematch(id, after) {
  return inside(id, (session) => {
    const real = session.env;
    const create = (stub) => async (table) => {
      const created = await stub.createV6(table);
      session.env = real;
      await after(session);
      return created;
    };
    const SESSIONS = {
      newUniqueId: () => real.SESSIONS.newUniqueId(),
      idFromString: (text) => real.SESSIONS.idFromString(text),
      get: (sibling) => ({
        erase: () => real.SESSIONS.get(sibling).erase(),
        createV6: create(real.SESSIONS.get(sibling)),
      }),
    };
    session.env = { ...real, SESSIONS };
  });
}

test("a rematch has the same players, length and tokens", async () => {
  const host = await endedGame();
  const { version } = await host.read();
  const { json } = await host.guest.post("rematch");
  expect(json).toMatchObject({
    status: "playing",
    version: 1,
    totalRounds: 1,
    roundsPlayed: 0,
    rematchId: null,
  });
  expect(json.players).toMatchObject([
    { name: "Jack", score: 0 },
    { name: "Jill", kind: "human", score: 0 },
  ]);
  expect(await host.read()).toMatchObject({ rematchId: json.id, version: version + 1 });

  await handle(json.id, host.token).post("guess", { guess: "odd" });
  await handle(json.id, host.guest.token).post("guess", { guess: "odd" });
  expect((await host.post("rematch")).json).toMatchObject({ id: json.id, status: "finished" });
});

test("it needs an ended game", async () => {
  const host = await create(FOR_TWO);
  expect((await host.post("rematch")).code).toBe("game-not-over");
});

test("two computers play their rematch at once", async () => {
  expect((await (await create(COMPUTERS)).post("rematch")).json).toMatchObject({
    status: "finished",
    roundsPlayed: 5,
  });
});

test("calls from both seats at once make one session", async () => {
  const host = await endedGame();
  let replies = [];
  const made = await leftBehindBy(async () => {
    replies = await times(10, (index) => (index % 2 ? host : host.guest).post("rematch"));
  });
  expect(made).toHaveLength(1);
  expect(replies.map(({ json }) => json.id)).toEqual(Array(10).fill(made[0]));
});

test("calls that overlap share one attempt, and none passes on another object's RPC result", async () => {
  const host = await endedGame();
  let attempts = 0;
  const areDisposable = await inside(host.id, async (session) => {
    const { SESSIONS } = session.env;
    const counted = (stub) => ({
      readV6: () => stub.readV6(),
      createV6(table) {
        attempts++;
        return stub.createV6(table);
      },
    });
    session.env = {
      ...session.env,
      SESSIONS: {
        newUniqueId: () => SESSIONS.newUniqueId(),
        idFromString: (text) => SESSIONS.idFromString(text),
        get: (id) => counted(SESSIONS.get(id)),
      },
    };
    const ask = () => session.rematchV6(hashToken(host.token), NO_CHOICES);
    return [...(await times(2, ask)), await ask()].map((view) => Symbol.dispose in view);
  });
  expect([attempts, areDisposable]).toEqual([1, [false, false, false]]);
});

test("each session is deleted on its own, and a deleted rematch stays deleted", async () => {
  const first = await endedGame();
  const second = handle((await first.post("rematch")).json.id, first.token);
  await second.post("stop");
  const third = handle((await second.post("rematch")).json.id, first.token);

  await second.remove();
  expect((await first.guest.post("rematch")).json).toMatchObject({
    code: "not-found",
    detail: expect.stringMatching(/^This session's rematch was deleted/),
  });
  expect(await storedIn(second.id)).toEqual(NOTHING);
  expect([(await first.get()).status, (await third.get()).status]).toEqual([200, 200]);
});

test("a rematch that a delete overtakes leaves nothing behind", async () => {
  const host = await endedGame();
  await interruptRematch(host.id, (session) => session.erase());
  const made = await leftBehindBy(async () =>
    expect((await host.guest.post("rematch")).code).toBe("not-found"),
  );
  expect(made).toEqual([]);
  expect(await storedIn(host.id)).toEqual(NOTHING);
});

test.each(["completed by the next call", "erased with its session"])(
  "a rematch that broke off is %s",
  async (fate) => {
    const host = await endedGame();
    await interruptRematch(host.id, () => Promise.reject(new Error("broken off by a test")));
    // The error is passed on by hand, since workerd logs any that crosses an RPC call as uncaught.
    const relay = clientThrough(async (method) => {
      const call = (session) =>
        session[method](hashToken(host.token), NO_CHOICES).catch(({ message }) => ({ message }));
      const outcome = await inside(host.id, call);
      if (outcome.message) throw new Error(outcome.message);
      return outcome;
    });
    const [unpublished] = await leftBehindBy(async () =>
      expect((await relay.handle(host.id, host.token).post("rematch")).json).toMatchObject({
        status: 503,
        detail: expect.stringContaining("may already have fixed the choice of game"),
      }),
    );
    await restart(host.id);
    if (fate.startsWith("completed")) {
      expect((await host.post("rematch")).json.id).toBe(unpublished);
    } else {
      await host.remove();
      expect(await storedIn(unpublished)).toEqual(NOTHING);
    }
  },
);
