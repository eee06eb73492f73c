// During a deploy, the Worker of one release calls the objects of another. Here both builds run at once.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { Miniflare } from "miniflare";
import { afterAll, describe, expect, test } from "vitest";
import { faultInRecord, recordSchema } from "../../src/audit/record";
import { sessionSchema } from "../../src/session/public";
import { clientOf } from "../support/client";
import { RELEASE_BEFORE_2, releaseFolder } from "../support/release";
import { newFolder } from "../support/server";

const bundling = { bundle: true, format: "esm", external: ["cloudflare:*"], write: false };
const BUILDS = {
  older: readFileSync(join(releaseFolder(RELEASE_BEFORE_2), "dist/worker.js"), "utf8"),
  old: readFileSync(join(releaseFolder(), "dist/worker.js"), "utf8"),
  new: buildSync({ ...bundling, entryPoints: ["src/worker.ts"] }).outputFiles[0].text,
};

/** One namespace in which each object runs one of the builds, as on Cloudflare. */
const OBJECTS = `
  import { DurableObject } from "cloudflare:workers";
  import { GameSession as Older } from "./older.js";
  import { GameSession as Old } from "./old.js";
  import { GameSession as New } from "./new.js";
  export { CodeDirectory } from "./new.js";
  export class GameSession extends DurableObject {
    constructor(ctx, env) {
      const release = env.EXCEPT[ctx.id] ?? env.RELEASE;
      return new ({ older: Older, old: Old, new: New })[release](ctx, env);
    }
  }`;

/** The releases are builds of the local server, which expect these from the command. */
const LOCAL_BINDINGS = {
  SESSION_CAPACITY: 1000,
  WORKER_ROUTES: ["/*"],
  RATE_LIMITS: {},
  TRUSTED_PROXIES: [],
};

const data = newFolder();
const { compatibilityDate } = JSON.parse(readFileSync("dist/settings.json", "utf8"));
let miniflare = null;
afterAll(() => miniflare?.dispose());

/** Restarts every object on one release, but for those in `except`, by id. What they stored stays. */
async function runObjectsOn(release, except = {}) {
  const module = (name, contents = BUILDS[name]) => ({ type: "ESModule", path: `${name}.js`, contents });
  const classOf = (className) => ({ className, scriptName: "objects", useSQLite: true });
  const worker = (name, modules) => ({
    name,
    modules,
    compatibilityDate,
    routes: [`${name}.test/*`],
    durableObjects: { SESSIONS: classOf("GameSession"), CODES: classOf("CodeDirectory") },
    bindings: { ...LOCAL_BINDINGS, SESSION_TTL_SECONDS: 3600, RELEASE: release, EXCEPT: except },
  });
  await miniflare?.dispose();
  miniflare = new Miniflare({
    cf: {},
    durableObjectsPersist: data,
    // workerd logs each call to a missing method as an exception.
    handleRuntimeStdio: (...streams) => streams.map((stream) => stream.resume()),
    workers: [
      ...Object.keys(BUILDS).map((name) => worker(name, [module(name)])),
      worker("objects", [module("objects", OBJECTS), ...Object.keys(BUILDS).map((name) => module(name))]),
    ],
  });
}

const send = (release, path, init) => miniflare.dispatchFetch(`http://${release}.test${path}`, init);
const through = (release) => clientOf((path, init) => send(release, path, init));
const outcome = ({ status, code }) => `${status} ${code}`;
const UNAVAILABLE = "503 unavailable";

/** The first message, or the refusal. */
async function watch(release, { path }) {
  const response = await send(release, `/api/v1${path}/live`, { headers: { upgrade: "websocket" } });
  const socket = response.webSocket;
  if (!socket) return outcome({ status: response.status, ...(await response.json()) });
  const { data } = await new Promise((resolve) => {
    socket.addEventListener("message", resolve);
    socket.accept();
  });
  socket.close(1000);
  return JSON.parse(data);
}

async function stopped(client) {
  const game = await client.create({ game: "dice-duel", players: ["Jack"] });
  await game.post("stop");
  return game;
}

describe.each([
  ["new", "old"],
  ["old", "new"],
])("the %s Worker with %s objects", (caller, owner) => {
  const [mixed, matched] = [through(caller), through(owner)];
  const across = (game) => mixed.handle(game.id, game.token);

  test("every call that reads or changes a game is unavailable, and changes nothing", async () => {
    await runObjectsOn(owner);
    const duel = await matched.create({ game: "dice-duel" });
    const guessing = await matched.create({ game: "odd-or-even" });
    const lobby = await matched.createLobby({}, ["Jill"]);
    const ended = await stopped(matched);
    const readAll = () => Promise.all([duel, guessing, lobby, ended].map((game) => game.read()));
    const before = await readAll();

    const calls = {
      createSession: () => mixed.call("POST", "/sessions", { body: { game: "dice-duel" } }),
      getSession: () => across(duel).get(),
      listRounds: () => across(duel).get("/rounds"),
      roll: () => across(duel).post("roll"),
      guess: () => across(guessing).post("guess", { guess: "odd" }),
      stop: () => across(duel).post("stop"),
      takeSeat: () => across(lobby.door).post("seats", { name: "Tom" }),
      start: () => across(lobby).post("start"),
      leave: () => across(lobby.guests[0]).post("leave"),
      rematch: () => across(ended).post("rematch"),
      standIn: () => across(lobby).post("stand-in"),
      rename: () => across(lobby).post("rename", { name: "Ann" }),
      createTable: () => mixed.call("POST", "/sessions", { body: { game: "run-for-it", hosts: "creator" } }),
      wait: () => across(lobby.door).post("seats", { wait: true }),
      removeById: () => across(lobby).post("leave", { player: 2 }),
      lineup: () => across(ended).post("rematch", { lineup: [1, 2] }),
    };
    for (const [name, call] of Object.entries(calls)) expect(outcome(await call()), name).toBe(UNAVAILABLE);
    expect(await readAll()).toEqual(before);
  });

  test("a socket is unavailable, and the calls that have not changed work", async () => {
    const game = await matched.create({ game: "dice-duel" });
    expect(await watch(caller, game)).toBe(UNAVAILABLE);
    expect((await across(game).get("/moves.csv")).text).toBe((await game.get("/moves.csv")).text);
    expect((await across(game).seats()).json).toEqual((await game.seats()).json);
    expect((await mixed.call("GET", "/health")).status).toBe(200);
  });

  test("deleting works, and only for the creator", async () => {
    const game = await matched.createJoined();
    expect(outcome(await across(game.guest).remove())).toBe("403 forbidden");
    expect((await across(game).remove()).status).toBe(204);
    expect((await game.get()).code).toBe("not-found");
  });
});

test("an old object leaves a session of the newer format as it is", async () => {
  await runObjectsOn("new");
  const table = await through("new").createTable({}, ["Jill"]);
  const before = await table.read();
  await runObjectsOn("old");
  for (const release of ["old", "new"]) {
    const game = through(release).handle(table.id, table.token);
    for (const reply of [await game.get(), await game.post("start"), await game.remove()])
      expect(outcome(reply)).toBe(UNAVAILABLE);
    expect(await watch(release, table)).toBe(UNAVAILABLE);
  }
  expect(outcome(await table.lookUp())).toBe(UNAVAILABLE);
  await runObjectsOn("new");
  expect((await table.lookUp()).status).toBe(200);
  expect(await table.read()).toEqual(before);
});

test("a rematch whose next game is on the other release is unavailable, and is finished after the deploy", async () => {
  await runObjectsOn("old");
  const games = { old: await stopped(through("old")), new: await stopped(through("old")) };
  for (const [release, other] of [
    ["old", "new"],
    ["new", "old"],
  ]) {
    const { id, token } = games[release];
    await runObjectsOn(other, { [id]: release });
    const game = through(release).handle(id, token);
    const before = await game.read();
    expect(before.status).toBe("finished");
    expect(outcome(await game.post("rematch"))).toBe(UNAVAILABLE);
    expect(await game.read()).toEqual(before);
  }
  await runObjectsOn("new");
  for (const { id, token } of Object.values(games)) {
    const game = through("new").handle(id, token);
    const next = await game.next();
    expect(sessionSchema.parse(await next.read())).toMatchObject({ previousId: id, status: "playing" });
    expect((await game.read()).rematchId).toBe(next.id);
    expect((await next.post("roll")).status).toBe(200);
  }
});

test("the last release's results stay, though half a round or somebody who had left decided them", async () => {
  await runObjectsOn("old");
  const old = through("old");

  /** Ann is behind after the first round, and goes ahead with her next roll. */
  async function stoppedInMidRound() {
    const duel = await old.create({ game: "dice-duel", players: ["Ann", "Ben"] });
    for (const _ of [1, 2, 3]) await duel.post("roll");
    const { lastRound, winners } = (await duel.post("stop")).json;
    const isStolen = lastRound.scores[0] < lastRound.scores[1] && winners.length === 1 && winners[0] === 0;
    return isStolen ? duel : stoppedInMidRound();
  }
  const halfRound = await stoppedInMidRound();

  /** Three are level after a round, and Ben is then removed. */
  async function withoutBen() {
    const teacher = await old.createLobby({ game: "odd-or-even", players: [] }, ["Ann", "Ben", "Cy"]);
    await teacher.post("start");
    for (const pupil of teacher.guests) await pupil.post("guess", { guess: "odd" });
    await teacher.post("leave", { player: 2 });
    return teacher;
  }
  const leaverWon = await withoutBen();
  await leaverWon.post("stop");
  const inPlay = await withoutBen();
  const readAll = async (game) => ({
    session: { ...(await game.read()), links: undefined },
    rounds: (await game.get("/rounds?limit=200")).json.rounds,
    transcript: (await game.get("/rounds?limit=200&format=text")).text,
    sheet: (await game.get("/moves.csv")).text,
  });
  const games = [halfRound, leaverWon, inPlay];
  const before = await Promise.all(games.map(readAll));
  expect(before.map(({ session }) => session.winners)).toEqual([[0], [0, 1, 2], []]);

  await runObjectsOn("new");
  const now = ({ id, token }) => through("new").handle(id, token);
  const after = await Promise.all(games.map(now).map(readAll));
  expect(after).toMatchObject(before);
  for (const record of [...before, ...after]) expect(faultInRecord(recordSchema.parse(record))).toBeNull();
  expect((await now(leaverWon).post("rename", { player: 1, name: "Di" })).json.winners).toEqual([0, 1, 2]);
  // A game that ends in this release ends by its rules.
  expect((await now(inPlay).post("stop")).json.winners).toEqual([0, 2]);
});

test("what a release before 2.0 stored in its older ways goes on in this one", async () => {
  await runObjectsOn("older");
  const old = through("older");
  const invited = await old.create({
    game: "odd-or-even",
    players: ["Jack"],
    opponent: "open",
    totalRounds: 1,
  });
  const saved = { session: await invited.read(), rounds: [] };
  const linked = await old.create({ game: "run-for-it", maxPlayers: 3 });
  const stopped = await old.create({ game: "dice-duel", totalRounds: 5 });
  for (const action of ["roll", "stop"]) await stopped.post(action);
  const dropping = await old.createTable({}, ["Ann", "Bob"]);
  await dropping.post("stop");
  // Its next game is on the other release, so the rematch is only reserved.
  await runObjectsOn("new", { [dropping.id]: "older" });
  expect(outcome(await dropping.post("rematch", { without: [1] }))).toBe(UNAVAILABLE);

  await runObjectsOn("new");
  const now = ({ id, token }, other = token) => through("new").handle(id, other);
  const { next } = await now(invited).read();
  await runObjectsOn("new");
  const guest = now(invited, invited.created.invites[0].token);
  expect((await guest.seats()).json).toEqual({ role: "guest", yourSeats: [1], yourIds: [2] });
  await guest.post("guess", { guess: "odd" });
  expect((await now(invited).post("guess", { guess: "odd" })).json).toMatchObject({
    status: "finished",
    players: [{ name: "Jack" }, { name: "Player 2", kind: "human" }],
    lastRound: { proofs: [{ commitment: next.commitment }] },
  });
  expect(faultInRecord(recordSchema.parse(saved))).toBeNull();

  expect((await now(linked, linked.created.lobby.token).post("seats")).json.session.hosts).toBe("creator");
  await now(linked).post("stop");
  expect((await now(linked).post("rematch")).json.players).toHaveLength(2);

  expect(await now(stopped).read()).toMatchObject({
    roundsPlayed: 1,
    stoppedBy: [0],
    winners: [],
    hasResult: false,
    standings: [],
  });

  const made = await now({ id: (await now(dropping).read()).rematchId }).read();
  expect([made.players.map(({ name }) => name), made.bench]).toEqual([["Host", null, "Bob"], []]);
});
