// Each fixture is a data folder that a server of that format wrote, with what that server answered.
// None is ever written again: a later format gets a fixture of its own, and must still open these.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { faultInRecord, recordSchema } from "../../src/audit/record";
import { FORMAT } from "../../src/store/formats";
import { countTo } from "../support/client";
import { newFolder, startServer } from "../support/server";

const SESSIONS = "sessions/dicecup-GameSession";

/** From a copy, since reading a database may change its files. */
function labelsOf(data, entries) {
  const copy = newFolder();
  cpSync(join(data, SESSIONS), copy, { recursive: true });
  const query = `import sqlite3, sys
print([sqlite3.connect(file).execute("SELECT format FROM meta").fetchone()[0] for file in sys.argv[1:]])`;
  const files = entries.map(({ session }) => `${copy}/${session.id}.sqlite`);
  return JSON.parse(execFileSync("python3", ["-c", query, ...files]));
}

const recordOf = async (game) => ({
  session: await game.read(),
  rounds: (await game.get("/rounds")).json.rounds,
});

const isAwaitingInvitation = ({ status, maxPlayers }) => status === "waiting" && !maxPlayers;

/** What an earlier release answered, with the changes that CHANGELOG.md lists. */
function asReadToday(answered) {
  const { session, rounds } = JSON.parse(JSON.stringify(answered), (key, value) => {
    if (value?.kind === "open") return { ...value, kind: "human", name: `Player ${value.seat + 1}` };
    if (value?.proof && !value.proofs) return { ...value, proofs: [value.proof] };
    return key === "isRematch" ? undefined : value;
  });
  for (const round of [...rounds, session.lastRound, session.partialRound]) delete round?.proof;
  session.hasResult ??= session.status === "finished";
  if (session.maxPlayers) session.hosts ??= "creator";
  if (isAwaitingInvitation(session))
    Object.assign(session, { status: "playing", version: session.version + 1, next: { round: 1 } });
  return { session, rounds };
}

/** Takes the game, or its rematch, to the end of its next round. */
async function playOn(server, { session, tokens, lobby, pending }) {
  let game = server.handle(session.id, tokens[0]);
  if (session.status === "finished" || session.status === "abandoned") {
    game = server.handle((await game.post("rematch")).json.id, tokens[0]);
    if (session.rematchId) expect(game.id).toBe(session.rematchId);
  }
  if ((await game.read()).status === "waiting") {
    // Ids go on from the last that was issued, and a lobby's link still gives a seat.
    const highest = Math.max(
      session.players.length,
      ...[...session.players, ...(session.bench ?? []), ...(session.standings ?? [])].map(
        ({ id }) => id ?? 0,
      ),
    );
    const { token, yourIds } = (await game.as(lobby).post("seats")).json;
    expect(yourIds).toEqual([highest + 1]);
    await game.as(token).post("leave");
    await game.post("start");
  }

  const { next, partialRound } = await game.read();
  let now = await game.read();
  while (now.roundsPlayed < next.round) {
    const [seat] = now.next.waitingFor;
    now = (
      await game.as(tokens[seat]).post(next.move, { seat, ...(next.move === "guess" && { guess: "odd" }) })
    ).json;
  }
  const { proofs, guesses } = now.lastRound;
  expect(proofs[partialRound?.proofs.length ?? 0].commitment).toBe(next.commitment);
  if (pending) expect({ guess: guesses[0], entropy: proofs[0].entropy[0] }).toEqual(pending);
  return game;
}

test("every format has its fixture", () => {
  expect(readdirSync("test/fixtures").sort()).toEqual(countTo(FORMAT).map((format) => `format-${format}`));
});

/** Kills the server afterwards, and gives its folder and each game's record as it stood then. */
async function openAndPlayOn(format) {
  const stored = JSON.parse(readFileSync(`test/fixtures/format-${format}/answers.json`, "utf8"));
  const data = newFolder();
  cpSync(`test/fixtures/format-${format}/data`, data, { recursive: true });

  const server = await startServer({ data });
  for (const { session, rounds, code } of stored) {
    if (code)
      expect((await server.call("GET", `/lobbies/${code}`)).json.session.id).toBe(
        session.rematchId ?? session.id,
      );
    const record = await recordOf(server.handle(session.id));
    expect(record, `format ${format}`).toMatchObject(asReadToday({ session, rounds }));
    if (format > 1)
      expect(faultInRecord(recordSchema.parse({ session, rounds })), "as it was saved").toBeNull();
    expect(faultInRecord(record)).toBeNull();
    if (format < 4)
      expect(record.session.players).toMatchObject(
        session.players.map(({ seat, name, left }) => ({ id: left && !name ? null : seat + 1 })),
      );
  }
  // Only a game that waited for an invitation is written as it opens.
  const unwritten = stored.filter(({ session }) => !isAwaitingInvitation(session));
  expect(labelsOf(data, unwritten)).toEqual(unwritten.map(() => format));

  const games = [];
  for (const entry of stored) games.push(server.handle(entry.session.id), await playOn(server, entry));
  const records = await Promise.all(games.map(recordOf));
  await server.killGroup();
  const written = stored.filter(({ session }) => !session.rematchId);
  expect(labelsOf(data, written)).toEqual(written.map(() => FORMAT));
  return { data, records };
}

test("each session of every format opens whole, plays on, and opens again after a restart", async () => {
  // The sessions are gathered in one folder, so that one restart does for all.
  const [gathered, records] = [newFolder(), []];
  for (const format of countTo(FORMAT)) {
    const played = await openAndPlayOn(format);
    cpSync(join(played.data, SESSIONS), join(gathered, SESSIONS), { recursive: true });
    records.push(...played.records);
  }
  const server = await startServer({ data: gathered });
  for (const { session, rounds } of records) {
    const record = await recordOf(server.handle(session.id));
    expect(record).toEqual({ session: { ...session, links: expect.any(Object) }, rounds });
    expect(faultInRecord(record)).toBeNull();
  }
});
