// What 2.0 no longer takes gets an error that names the way to do it now.

import { expect, test } from "vitest";
import { call, createTable } from "../support/worker";

const naming = (field) => ({ code: "invalid-input", detail: expect.stringContaining(`\`${field}\``) });
const LEAVE_IT_OUT = { code: "invalid-input", detail: expect.stringContaining("leave `player` out") };

test.each([{ opponent: "open" }, { players: ["Jack", { kind: "open" }] }, { maxPlayers: 4 }])(
  "creating with %j names `hosts`",
  async (body) => {
    const { json } = await call("POST", "/sessions", { body: { game: "odd-or-even", ...body } });
    expect(json).toMatchObject(naming("hosts"));
  },
);

test.each([
  ["join", {}, { code: "not-found", detail: expect.stringContaining("POST to /seats instead") }],
  ["rematch", { without: [1] }, naming("lineup")],
  ["leave", { seat: 1 }, naming("player")],
  ["leave", { player: null }, LEAVE_IT_OUT],
  ["leave", "player=", LEAVE_IT_OUT],
  ["rename", { name: "X", seat: 1 }, naming("player")],
  ["rename", { name: "X", player: null }, LEAVE_IT_OUT],
])("%s with %j is refused, and changes nothing", async (action, body, problem) => {
  const host = await createTable({}, ["Ann"]);
  const before = await host.read();
  expect([(await host.post(action, body)).json, await host.read()]).toMatchObject([problem, before]);
});

test("no reply has a field that was removed", async () => {
  const host = await createTable({ game: "dice-duel" }, ["Ann"]);
  for (const player of [host, host.guests[0]]) await player.post("roll");
  expect(Object.keys(host.created.lobby)).toEqual(["code", "url"]);
  expect(JSON.stringify([host.created, await host.read()])).not.toMatch(/"(invites|proof|isRematch)"/);
});

test("what `without` did is done by a leave and then a rematch", async () => {
  const host = await createTable({}, ["Ann", "Bob"]);
  await host.post("stop");
  await host.post("leave", { player: 2 });
  const { players, bench } = (await host.post("rematch")).json;
  expect([players.map(({ name }) => name), bench]).toEqual([["Host", null, "Bob"], []]);
});
