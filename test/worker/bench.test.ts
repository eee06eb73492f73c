// Ids, the bench and lineups, over HTTP.

import { expect, test } from "vitest";
import { FAMILY, times } from "../support/client";
import { create, createLobby, createTable, greet } from "../support/worker";

const namesIn = (people) => people.map(({ name }) => name);
const outcome = ({ status, code }) => code ?? status;

/** Host and Ann are duelling, and everybody in `names` has come late. */
async function duel(...names) {
  const host = await createTable({ game: "dice-duel", totalRounds: 1 }, ["Ann"]);
  const late = [];
  for (const name of names)
    late.push(host.as((await host.door.post("seats", { name, wait: true })).json.token));
  return { ...host, late };
}

test("everybody has an id, and an emptied seat's id is never given again", async () => {
  const { session, yourIds } = (
    await create({ game: "odd-or-even", players: ["A", { kind: "computer" }, "B"] })
  ).created;
  expect([session.players.map(({ id }) => id), session.bench, yourIds]).toEqual([[1, 2, 3], [], [1, 3]]);

  const host = await createLobby({}, ["Ann"]);
  expect((await host.post("leave", { player: 2 })).json.players[1].id).toBeNull();
  const { json } = await host.door.post("seats");
  expect(json).toMatchObject({
    yourSeats: [1],
    yourIds: [3],
    session: { players: [{}, { name: "Player 2" }] },
  });
  expect((await host.post("leave", { player: 2 })).json).toEqual(json.session);
  expect((await host.post("rename", { player: 2, name: "X" })).code).toBe("invalid-input");
});

test("`wait` joins the bench once, and it shows in text and in presence", async () => {
  const host = await duel("Ann");
  const token = "ab".repeat(16);
  const { status, json } = await host.door.post("seats", `wait=true&token=${token}`);
  expect([status, json.yourSeats, json.yourIds]).toEqual([201, [], [4]]);
  expect(json.session.bench[1]).toEqual({ id: 4, name: "Player 4", wins: 0, isLatecomer: true });
  for (const wait of [true, false])
    expect(await host.door.post("seats", { token, wait })).toMatchObject({ status: 200, json });
  for (const body of ["wait=false", { wait: false }])
    expect((await host.door.post("seats", body)).code).toBe("no-seat");
  expect((await host.as(token).seats()).json).toEqual({ yourSeats: [], yourIds: [4], role: "guest" });
  expect((await host.get("?format=text")).text).toBe(
    "Scores: Host 0, Ann (2) 0.\nOn the bench: Ann (3) and Player 4.\nWaiting for Host.\n",
  );
  const { messages } = await greet(host.id, token);
  await expect.poll(() => messages.at(-1)).toBe('{"online":[],"onlineIds":[4]}');
});

test("a table holds 60 people", async () => {
  const host = await duel();
  const replies = await times(59, () => host.door.post("seats", { wait: true }));
  expect(replies.map(outcome).sort()).toEqual([...Array(58).fill(201), "no-seat"]);
});

test("someone who left in play comes back to the bench as themselves, and their seat stays left", async () => {
  const host = await createTable({}, ["Ann", "Bob"]);
  const [{ token }] = host.guests;
  await host.post("start");
  await host.guests[0].post("leave");
  expect((await host.door.post("seats", { token })).json).toMatchObject({
    code: "no-seat",
    detail: expect.stringContaining("`wait: true`"),
  });
  expect((await host.door.post("seats", { token, name: "Other", wait: true })).json).toMatchObject({
    yourIds: [2],
    session: { players: [{}, { left: "quit" }, {}], bench: [{ id: 2, name: "Ann", isLatecomer: true }] },
  });
  const { players, bench } = (await host.post("rename", { player: 2, name: "Anna" })).json;
  expect([players[1].name, bench[0].name]).toEqual(["Anna", "Anna"]);
});

test("after the end anybody can leave, and a benched guest's token ends with that", async () => {
  const host = await duel("Cy", "Di");
  await host.post("stop");
  const [cy, di] = host.late;
  expect((await di.post("rename", { name: "Dee" })).json.bench[1].name).toBe("Dee");
  const replies = [await host.guests[0].post("leave"), await cy.post("leave"), await cy.post("leave")];
  expect(replies.map(outcome)).toEqual([200, 200, "unauthorized"]);
});

test.each([[{ player: 9 }], [{ player: 0 }], [{ player: null }], [{ player: "" }]])(
  "naming %j is invalid",
  async (naming) => {
    const host = await duel();
    for (const reply of [
      await host.post("leave", naming),
      await host.post("rename", { ...naming, name: "X" }),
    ])
      expect(reply.json.errors[0].pointer).toBe("/player");
  },
);

test("a lineup lasts one game, and the bench keeps its order and its wins", async () => {
  const host = await duel("Cy", "Di", "Ed");
  for (const player of [host, host.guests[0]]) await player.post("roll");
  const won = (await host.read()).players.map(({ wins }) => wins);
  const second = await host.next("lineup=5&lineup=3");
  expect(await second.read()).toMatchObject({
    status: "playing",
    players: [{ name: "Ed" }, { name: "Cy" }],
    bench: [
      { name: "Di", isLatecomer: true },
      { name: "Host", isLatecomer: false, wins: won[0] },
      { name: "Ann", isLatecomer: false, wins: won[1] },
    ],
  });
  expect((await second.post("stop?format=text")).text).toContain(
    `Wins: Ed 0, Cy 0, Di 0, Host ${won[0]}, Ann ${won[1]}.`,
  );
  const third = await second.next({ lineup: [4, 3] });
  expect(namesIn((await third.post("stop")).json.players)).toEqual(["Di", "Cy"]);
  const { players, bench } = await (await third.next({ game: "run-for-it" })).read();
  expect([namesIn(players), bench]).toEqual([["Di", "Cy", "Host", "Ann", "Ed"], []]);
});

test.each([[{ lineup: [1] }], [{ lineup: [1, 2, 3] }], [{ lineup: [1, 1] }], [{ lineup: [1, 9] }]])(
  "%j is refused, and reserves nothing",
  async (choices) => {
    const host = await duel("Cy");
    await host.post("stop");
    expect((await host.post("rematch", choices)).json.errors[0].pointer).toBe("/lineup");
    expect(namesIn((await host.post("rematch", { lineup: [3, 1] })).json.players)).toEqual(["Cy", "Host"]);
  },
);

test("a lineup needs a lobby", async () => {
  const family = await create(FAMILY);
  await family.post("stop");
  expect((await family.post("rematch", { lineup: [1, 2, 3, 4] })).code).toBe("invalid-input");
});

test("once there is a rematch, the game is a record, in which only the creator corrects a name", async () => {
  const host = await duel("Cy");
  await host.post("roll", { round: 1 });
  await host.post("stop");
  const next = await host.next();
  const [[ann], [cy], before] = [host.guests, host.late, await host.read()];
  for (const [who, action, body] of [
    [host.door, "seats", { wait: true }],
    [host.door, "seats"],
    [cy, "leave"],
    [ann, "leave"],
    [ann, "start"],
    [host, "leave", { player: 3 }],
    [host, "rename", { name: "X" }],
    [cy, "rename", { name: "X" }],
    [ann, "rename", { name: "X", player: 1 }],
    [ann, "rename", { name: "X", player: 2 }],
  ])
    expect((await who.post(action, body)).json).toMatchObject({
      code: "game-over",
      detail: expect.stringContaining("`rematchId`"),
    });
  expect((await host.post("roll", { round: 1 })).json).toEqual(before);
  expect((await host.door.post("seats", { token: cy.token })).status).toBe(200);

  for (const player of [2, 3]) await host.post("rename", { player, name: `New ${player}` });
  const everybodyIn = ({ players, bench }) => namesIn([...players, ...bench]).join();
  expect([await host.read(), await next.read()].map(everybodyIn)).toEqual([
    "Host,New 2,New 3",
    "Host,Ann,Cy",
  ]);
});

test("of twenty who join while a rematch is being made, each is in the next game or was refused", async () => {
  const host = await duel();
  await host.post("stop");
  const join = (index) => host.door.post("seats", { name: `Late ${index}`, wait: true });
  const early = await join(0);
  const [rematch, ...replies] = await times(20, async (index) => {
    await scheduler.wait(index);
    return index === 0 ? host.post("rematch", { game: "run-for-it" }) : join(index);
  });
  const accepted = [early, ...replies].flatMap(({ json }) => json.yourIds ?? []);
  expect(rematch.json.players.map(({ id }) => id)).toEqual([1, 2, ...accepted.sort((a, b) => a - b)]);
  for (const reply of replies) expect([201, "game-over", "unavailable"]).toContain(outcome(reply));
});
