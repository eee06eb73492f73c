import { expect, test } from "vitest";
import { sessionPreview } from "../../src/api/pages/preview";
import { COMPUTERS, FAMILY } from "../support/client";
import { create, createTable } from "../support/worker";

async function playOut(game) {
  let session = (await game.post("start")).json;
  while (session.next) session = (await game.post("stand-in")).json;
  return session;
}

async function stopped(making) {
  const host = await making;
  await host.post("stop");
  return host;
}

const namesAt = async (game) => (await game.read()).players.map(({ name }) => name);

test("another game closes up the seats, and the wins and the tokens follow", async () => {
  const host = await createTable({ totalRounds: 1 }, ["Ann", "Bob"]);
  const first = await playOut(host);
  const won = (session, seat) => Number(session.winners.includes(seat));
  expect(first.players.map(({ wins }) => wins)).toEqual([0, 1, 2].map((seat) => won(first, seat)));
  expect((await host.get("?format=text")).text).not.toContain("Wins");

  const duel = await host.guests[1].next({ game: "Dice Duel", totalRounds: 1, lineup: [2, 3] });
  expect(await duel.read()).toMatchObject({
    game: "dice-duel",
    status: "playing",
    maxPlayers: 2,
    hosts: "everybody",
    previousId: host.id,
  });
  expect((await duel.seats()).json.yourSeats).toEqual([1]);
  expect((await duel.as(host.token).seats()).json).toEqual({ yourSeats: [], yourIds: [1], role: "creator" });
  expect((await host.read()).players).toEqual(first.players);

  const second = await playOut(duel);
  const [ann, bob] = [0, 1].map((seat) => won(first, seat + 1) + won(second, seat));
  expect((await duel.get("?format=text")).text).toContain(
    `\nWins: Ann ${ann}, Bob ${bob}, Host ${won(first, 0)}.\n`,
  );
});

test("a game that was stopped before its first round counts for nobody", async () => {
  const game = await stopped(create({ game: "run-for-it" }));
  expect(await game.read()).toMatchObject({ winners: [0], players: [{ wins: 0 }] });
});

test.each([
  [{}, { game: "run-for-it", totalRounds: 3, targetScore: 50, maxPlayers: 6 }],
  [{ game: "run-for-it" }, { totalRounds: 3, targetScore: 50, maxPlayers: 6 }],
  [{ totalRounds: 7 }, { totalRounds: 7, targetScore: null }],
  [{ targetScore: 9 }, { totalRounds: null, targetScore: 9 }],
  [{ game: "run-for-it-family" }, { totalRounds: null, targetScore: 100, maxPlayers: 40 }],
  [{ game: "dice-duel" }, { totalRounds: 10, targetScore: null, maxPlayers: 2, status: "waiting" }],
])("choosing %j gives %j", async (choices, expected) => {
  const host = await stopped(createTable({ totalRounds: 3, targetScore: 50, maxPlayers: 6 }));
  expect((await host.post("rematch", choices)).json).toMatchObject(expected);
});

test.each([
  ["too many for a lobby", () => createTable({}, ["Ann", "Bob"]), { game: "dice-duel" }, "/game"],
  ["too many for a table", () => create(FAMILY), { game: "dice-duel" }, "/game"],
  ["too few", () => create({ game: "run-for-it" }), { game: "odd-or-even" }, "/game"],
  ["a computer first", () => create(COMPUTERS), { game: "run-for-it" }, "/game"],
  ["a target", createTable, { game: "odd-or-even", targetScore: 5 }, "/targetScore"],
])("a rematch with %s is refused, and reserves nothing", async (_, make, choices, pointer) => {
  const host = await stopped(make());
  expect((await host.post("rematch", choices)).json).toMatchObject({ status: 400, errors: [{ pointer }] });
  expect((await host.post("rematch", { totalRounds: 2 })).json).toMatchObject({
    game: host.created.session.game,
    totalRounds: 2,
  });
});

test("the first call decides, and a later one gets that session whatever it chose", async () => {
  const host = await stopped(createTable({}, ["Ann", "Bob"]));
  const { json } = await host.post("rematch", { lineup: [3, 1, 2] });
  expect(json.players.map(({ name }) => name)).toEqual(["Bob", "Host", "Ann"]);
  expect((await host.guests[0].post("rematch", { game: "dice-duel" })).json).toEqual(json);
});

test.each(["door", "own"])(
  "a creator without a seat takes one, with the %s token as bearer",
  async (bearer) => {
    const host = await createTable({ hosts: "creator", players: [] }, ["Ann"]);
    const sit = () =>
      (bearer === "door" ? host.door : host).post("seats", { name: "Sir", token: host.token });
    expect(await sit()).toMatchObject({ status: 201, json: { token: host.token, yourSeats: [1] } });
    expect(await sit()).toMatchObject({ status: 200, json: { yourSeats: [1] } });
    expect((await host.seats()).json).toEqual({ yourSeats: [1], yourIds: [2], role: "creator" });
    expect((await host.post("seats", { name: "Another" })).code).toBe("forbidden");
  },
);

test("a new name holds in that session and in the rematches made afterwards", async () => {
  const host = await createTable({}, ["Tmo", "Bob"]);
  const [tom, bob] = host.guests;
  const { json } = await tom.post("rename", { name: " Tom " });
  expect((await tom.post("rename", { name: "Tom" })).json).toEqual(json);
  await host.post("start");
  await bob.post("leave");
  await host.post("stop");
  await tom.post("rename", { name: "Rob", player: 3 });
  const next = await host.next();
  await host.post("rename", { name: "Late", player: 1 });
  expect([await namesAt(host), await namesAt(next)]).toEqual([
    ["Late", "Tom", "Rob"],
    ["Host", "Tom", null],
  ]);
  for (const player of [3, 4])
    expect((await next.post("rename", { name: "X", player })).code).toBe("invalid-input");
});

test("with `version`, a rename that arrives late leaves a later one alone, and is still safe to repeat", async () => {
  const host = await createTable({}, ["Tmo", "Bob"]);
  const [tom, bob] = host.guests;
  const { version } = await host.read();
  await bob.post("rename", { name: "Rob", version });
  const { json } = await tom.post("rename", { name: "Tom", version });
  expect((await tom.post("rename", { name: "Tom", version })).json).toEqual(json);
  expect(await tom.post("rename", { name: "Stalled", version })).toMatchObject({
    status: 409,
    code: "out-of-date",
  });
  expect((await tom.post("rename", { name: "Early", version: 99 })).code).toBe("invalid-input");
  expect(await namesAt(host)).toEqual(["Host", "Tom", "Rob"]);
  await tom.post("rename", { name: "Thomas" });
  expect(await namesAt(host)).toEqual(["Host", "Thomas", "Rob"]);
  for (const action of ["start", "stop", "rematch"]) await host.post(action);
  expect((await tom.post("rename", { name: "Stalled", version })).code).toBe("game-over");
});

test("a token of several people must say whom it renames", async () => {
  expect((await (await create(FAMILY)).post("rename", { name: "X" })).code).toBe("invalid-input");
});

test("a winner who has gone stays in the standings, can be renamed, and comes back with their token", async () => {
  const host = await createTable({ game: "odd-or-even", totalRounds: 1 }, ["Ann", "Bob"]);
  const [ann] = host.guests;
  await host.post("start");
  for (const player of [host, ...host.guests]) await player.post("guess", { guess: "odd" });
  await host.post("leave", { player: 2 });
  const next = await host.next();
  const { standings, players } = (await next.post("rename", { player: 2, name: "Anna" })).json;
  expect([standings[1], players[1].id]).toEqual([{ id: 2, name: "Anna", wins: 1 }, null]);
  expect([(await next.as(ann.token).seats()).status, (await next.get()).text]).toEqual([
    401,
    expect.not.stringContaining("Hash"),
  ]);
  const back = await next.as(host.code).post("seats", { token: ann.token });
  expect(back).toMatchObject({
    status: 201,
    json: { yourIds: [2], session: { players: [{}, { name: "Anna", wins: 1 }, {}] } },
  });
});

test("a token that two people shared does not come back as the one who won", async () => {
  let host = null;
  do {
    host = await createTable({ game: "odd-or-even", players: ["Ann", "Ben"], totalRounds: 1 }, ["Cy"]);
    await host.post("start");
    for (const [seat, guess] of ["odd", "even"].entries()) await host.post("guess", { seat, guess });
  } while ((await host.guests[0].post("guess", { guess: "even" })).json.winners.join() !== "0");
  for (const player of [1, 2]) await host.post("leave", { player });
  const next = await host.guests[0].next();
  const { json } = await next.as(host.code).post("seats", { name: "Ben", token: host.token });
  expect(json).toMatchObject({ yourIds: [4], session: { standings: [{ id: 1, name: "Ann", wins: 1 }] } });
});

test("the transcript and the spreadsheet of a game that ended early have only its complete rounds", async () => {
  const host = await createTable({}, ["Ann"]);
  await host.post("start");
  for (const player of [host, host.guests[0]]) await player.post("roll");
  const [ownScore, annsScore] = (await host.read()).lastRound.scores;
  const sheet = (await host.get("/moves.csv")).text;
  await host.post("roll");
  await host.post("stop");
  const transcript = (await host.get("/rounds?format=text")).text;
  expect(transcript.match(/Total Score/g)).toHaveLength(2);
  expect(transcript).toContain(`Final scores: Host ${ownScore}, Ann ${annsScore}.`);
  expect(transcript).toContain("The game ended early.\nIts unfinished round does not count.\n");
  expect((await host.get("/moves.csv")).text).toBe(sheet);
});

test("a link's preview leaves out whoever is out, and calls nobody the winner by a level score", async () => {
  const host = await createTable({ game: "odd-or-even" }, ["Ann", "Bob"]);
  await host.post("start");
  for (const player of [host, ...host.guests]) await player.post("guess", { guess: "odd" });
  await host.guests[1].post("leave");
  const { json } = await host.post("stop");
  expect(json.winners).toEqual([1]);
  expect((await host.get("?format=text")).text).toMatch(/\nWhoever ends a game early cannot win it\.\n$/);
  expect(sessionPreview(json).description).toMatch(/^Ended early: Host (\d), Ann \1\.$/);
});

test("the creator renames the computer during a game", async () => {
  const game = await create({ game: "dice-duel" });
  expect((await game.post("rename", { player: 2, name: "Hal" })).json.players[1].name).toBe("Hal");
});

test("a class that the bell stops has a result, in JSON, in text and in its link's preview", async () => {
  const host = await createTable({ game: "odd-or-even", hosts: "creator", players: [] }, ["Ann", "Bob"]);
  await host.post("start");
  for (const [seat, guest] of host.guests.entries())
    await guest.post("guess", { guess: ["odd", "even"][seat] });
  const { json } = await host.post("stop");
  const { name } = json.players[json.leaders[0]];
  expect(json).toMatchObject({
    status: "abandoned",
    hasResult: true,
    stoppedBy: [],
    winners: json.leaders,
    standings: [{ name, wins: 1 }],
  });
  expect((await host.get("?format=text")).text).toContain(`${name} is the winner!!!\nThe game ended early.`);
  expect(sessionPreview(json).description).toMatch(`Ended early. ${name} won`);
});
