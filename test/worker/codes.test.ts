import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { app } from "../../src/api/app";
import { hashToken } from "../../src/session/access";
import { directoryFor } from "../../src/store/directories";
import { NO_CHOICES } from "../support/client";
import {
  call,
  clientWith,
  createLobby,
  createTable,
  directoryOf,
  handle,
  inside,
  ORIGIN,
  restart,
} from "../support/worker";

async function nextAfterStop(game) {
  await game.post("stop");
  return game.next();
}

const sqlOn = (code, query) =>
  runInDurableObject(directoryOf(code), (_, { storage }) =>
    storage.sql.exec(query, hashToken(code)).toArray(),
  );
const entriesOf = (code) => sqlOn(code, "SELECT * FROM codes WHERE hash = ?");

/** As if the time had come at which the code's game might have expired. */
async function check(code) {
  await sqlOn(code, "UPDATE codes SET check_at = 1 WHERE hash = ?");
  expect(await runDurableObjectAlarm(directoryOf(code))).toBe(true);
}

test("a lobby has a code, which is in no Session", async () => {
  const { code, created, get } = await createTable();
  expect(code).toMatch(/^[B-Z]{4}-[B-Z]{4}$/);
  expect(created.lobby).toEqual({ code, url: `${ORIGIN}/j/${code}` });
  expect((await get()).text).not.toContain(code);
  const { text } = await call("POST", "/sessions?format=text", { body: "game=dice-duel&hosts=Creator" });
  expect(text).toMatch(/^session: \w+\ntoken: \w+\nlobby: \S+\/j\/(\S+)\ncode: \1\n?$/);
});

test("a code is found, and takes a seat, however it is typed", async () => {
  const host = await createTable();
  const typed = host.code.toLowerCase().replace("-", " ");
  const { json, headers } = await call("GET", `/lobbies/${encodeURIComponent(typed)}`);
  expect([json, headers.get("cache-control")]).toEqual([
    { session: host.created.session, token: host.code },
    "no-store",
  ]);
  expect((await call("GET", `/lobbies/${host.code}?format=text`)).text).toMatch(
    `session: ${host.id}\ntoken: ${host.code}\n\n`,
  );
  expect((await host.as(typed).post("seats")).status).toBe(201);
});

test.each(["BBBB-BBBB", "AEIO-UAEI", "B", "%E0%A4%A"])("the code %s is not found", async (code) => {
  expect((await call("GET", `/lobbies/${code}`)).json).toMatchObject({
    code: "not-found",
    detail: expect.stringContaining("eight letters"),
  });
});

test("a code leads to the newest game for as long as that exists, and then leaves no row", async () => {
  const first = await createTable();
  const second = await nextAfterStop(first);
  const third = await nextAfterStop(second);
  await first.remove();
  await inside(
    second.id,
    (_, { storage }) =>
      void storage.sql.exec("UPDATE log SET progress = json_set(progress, '$.expiresAt', 1)"),
  );
  await restart(second.id);
  expect((await second.get()).code).toBe("not-found");

  const { expiresAt } = (await third.post("stop")).json;
  await check(first.code);
  expect(await entriesOf(first.code)).toMatchObject([{ check_at: Date.parse(expiresAt) }]);
  expect((await first.lookUp()).json.session.id).toBe(third.id);

  await third.remove();
  expect((await first.lookUp()).code).toBe("not-found");
  await check(first.code);
  expect(await entriesOf(first.code)).toEqual([]);
});

test("a code that moves on while its old game is found to be gone stays alive", async () => {
  const [first, next] = [await createTable(), await createLobby()];
  await first.remove();
  await runInDurableObject(directoryOf(first.code), (directory) => {
    directory.readSession = (id) => {
      delete directory.readSession;
      directory.point(hashToken(first.code), next.id, 1);
      return directory.readSession(id);
    };
  });
  await check(first.code);
  expect(await entriesOf(first.code)).toMatchObject([{ session: next.id }]);
});

test("a late write cannot turn a code back", async () => {
  const first = await createTable();
  const second = await nextAfterStop(first);
  const third = await nextAfterStop(second);
  await directoryOf(first.code).point(hashToken(first.code), second.id, 1);
  expect((await first.lookUp()).json.session.id).toBe(third.id);
});

/** The directories, with `around(proceed, hash)` wrapped around each write. */
function codesThrough(around) {
  return {
    idFromName: (name) => env.CODES.idFromName(name),
    get: (id) => ({ point: (...args) => around(() => env.CODES.get(id).point(...args), args[0]) }),
  };
}

test("a new table whose code is taken gets another", async () => {
  const other = await createTable();
  const tried = [];
  const CODES = codesThrough(async (proceed, hash) => {
    if (tried.push(hash) === 1) await directoryFor(env.CODES, hash).point(hash, other.id, 0);
    return proceed();
  });
  const host = await clientWith({ CODES }).createTable();
  expect(tried).toEqual([expect.any(String), hashToken(host.code)]);
  expect(await directoryFor(env.CODES, tried[0]).find(tried[0])).toBe(other.id);
  expect((await call("GET", `/lobbies/${host.code}`)).json.session.id).toBe(host.id);
});

/** A rematch makes two calls. This breaks it off before or after one of them, and drops all memory. */
async function breakOffRematch(host, point) {
  const failure = await inside(host.id, (session) => {
    const around = (name) => async (proceed) => {
      if (point === `before ${name}`) throw new Error(point);
      const result = await proceed();
      if (point === `after ${name}`) throw new Error(point);
      return result;
    };
    const SESSIONS = {
      newUniqueId: () => env.SESSIONS.newUniqueId(),
      idFromString: (text) => env.SESSIONS.idFromString(text),
      get: (id) => ({ createV6: (table) => around("creating")(() => env.SESSIONS.get(id).createV6(table)) }),
    };
    session.env = { ...session.env, SESSIONS, CODES: codesThrough(around("pointing")) };
    return session
      .rematchV6(hashToken(host.token), { ...NO_CHOICES, game: "odd-or-even" })
      .catch(({ message }) => message);
  });
  expect(failure).toBe(point);
  await restart(host.id);
}

const STEPS = ["before creating", "after creating", "before pointing", "after pointing"];
const REQUESTS = {
  read: (ann) => ann.get(),
  "look-up": (_, host) => host.lookUp(),
  join: (_, host) => host.door.post("seats", { wait: true }),
  identity: (ann) => ann.seats(),
};

test.each(STEPS.flatMap((step) => Object.keys(REQUESTS).map((request) => [step, request])))(
  "a rematch that breaks off %s is in order after a guest's %s, as first chosen",
  async (point, request) => {
    const host = await createTable({ hosts: "creator" }, ["Ann"]);
    await host.post("stop");
    await breakOffRematch(host, point);
    expect([200, 409]).toContain((await REQUESTS[request](host.guests[0], host)).status);
    const [{ session: id }] = await entriesOf(host.code);
    expect(await handle(id).read()).toMatchObject({ game: "odd-or-even", players: [{}, { name: "Ann" }] });
    expect((await host.read()).rematchId).toBe(id);
    expect((await host.post("rematch", { game: "dice-duel" })).json.id).toBe(id);
  },
);

test.each(["kept", "dropped"])(
  "a half-made rematch that was deleted stays deleted, with its code %s",
  async (fate) => {
    const host = await createTable();
    await host.post("stop");
    await breakOffRematch(host, "after pointing");
    const next = handle((await host.lookUp()).json.session.id, host.token);
    await next.remove();
    if (fate === "dropped") await check(host.code);
    expect([(await host.read()).rematchId, (await host.post("rematch")).code]).toEqual([
      next.id,
      "not-found",
    ]);
    expect([(await next.get()).status, (await host.lookUp()).status]).toEqual([404, 404]);
  },
);

test("deleting a game spares an unanswered rematch that the code leads to", async () => {
  const host = await createTable();
  await host.post("stop");
  await breakOffRematch(host, "after pointing");
  await host.remove();
  const { session, token } = (await host.lookUp()).json;
  expect((await handle(session.id, token).post("seats")).status).toBe(201);
});

test("a look-up by either path counts against the limit on new sessions", async () => {
  const host = await createTable();
  let allowed = 2;
  const bindings = { NEW_SESSION_LIMIT: { limit: async () => ({ success: allowed-- > 0 }) } };
  const lookUp = () => clientWith(bindings).call("GET", `/lobbies/${host.code}`);
  const page = async () =>
    (await app.fetch(new Request(`${ORIGIN}/j/${host.code}`), { ...env, ...bindings })).text();
  expect((await lookUp()).status).toBe(200);
  expect(await page()).toContain("Run For It with Host");
  expect((await lookUp()).code).toBe("rate-limited");
  expect(await page()).toContain('"og:title" content="Dicecup"');
});
