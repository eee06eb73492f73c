import { expect, test } from "vitest";
import { faultInProofs } from "../../src/audit/proofs";
import { FAMILY, times } from "../support/client";
import { create, createLobby, restart } from "../support/worker";

const MIXED = { game: "run-for-it", players: ["Ann", { kind: "computer" }, "Bob", "Cy"], totalRounds: 2 };

test("each turn has its own seed, and shows at once in a partial round", async () => {
  const game = await create(MIXED);
  const commitments = [game.created.session.next.commitment];
  const first = (await game.post("roll", { entropy: "ann" })).json;
  expect(first).toMatchObject({ roundsPlayed: 0, lastRound: null, next: { round: 1, waitingFor: [2] } });
  expect(first.partialRound).toMatchObject({
    number: 1,
    rolls: [{ seat: 0 }, { seat: 1 }],
    proofs: [{ commitment: commitments[0], entropy: ["ann", "", "", ""], rollCount: 2 }],
  });
  expect(first.players.map(({ score }) => score)).toEqual([
    ...first.partialRound.rolls.map(({ points }) => points),
    0,
    0,
  ]);
  expect((await game.get("/rounds")).json.rounds).toEqual([]);

  await restart(game.id);
  commitments.push(first.next.commitment, (await game.post("roll", { entropy: "bob" })).json.next.commitment);
  const { lastRound, partialRound, players, next } = (await game.post("roll")).json;
  expect([partialRound, next.round, next.waitingFor]).toEqual([null, 2, [0]]);
  expect(lastRound.proofs.map(({ commitment }) => commitment)).toEqual(commitments);
  expect(lastRound.proofs[1].entropy).toEqual(["", "", "bob", ""]);
  expect(faultInProofs(lastRound, players, [], true)).toBeNull();
  expect((await game.get("/rounds")).json.rounds).toEqual([lastRound]);
});

test("a roll out of turn is refused last, and one without its round is never a repeat", async () => {
  const game = await create(FAMILY);
  expect((await game.post("roll", { seat: 2, round: 2 })).code).toBe("wrong-round");
  expect((await game.post("roll", { seat: 2, round: 1 })).json).toMatchObject({
    status: 409,
    code: "not-your-turn",
  });
  expect((await game.post("roll", { round: 1 })).json.errors).toMatchObject([{ pointer: "/seat" }]);
  const { json } = await game.post("roll", { seat: 0 });
  expect((await game.post("roll", { seat: 0 })).code).toBe("not-your-turn");
  expect((await game.post("roll", { seat: 0, round: 1 })).json).toEqual(json);
  expect((await game.post("roll", { seat: 0, round: 1, entropy: "other" })).code).toBe("already-moved");
});

test("a token whose seats are not awaited cannot roll for whoever is next", async () => {
  const game = await createLobby({ players: ["Ann", "Bob"], maxPlayers: 3 }, ["Cy"]);
  for (const _ of ["Ann", "Bob"]) await game.post("roll");
  expect((await game.post("roll")).code).toBe("not-your-turn");
});

test("ten copies of each seat's roll at once make one round", async () => {
  const game = await create(FAMILY);
  for (const seat of [0, 1, 2, 3]) await times(10, () => game.post("roll", { seat, round: 1 }));
  expect(await game.read()).toMatchObject({ roundsPlayed: 1, version: 5, partialRound: null });
});

test("a stop in mid-round drops that round, whose moves still repeat", async () => {
  const game = await create(FAMILY);
  const { players } = game.created.session;
  await game.post("roll");
  const stopped = (await game.post("stop")).json;
  expect(stopped).toMatchObject({
    status: "abandoned",
    winners: [],
    partialRound: null,
    droppedRound: 1,
    players,
  });
  expect((await game.post("roll", { seat: 0, round: 1 })).json).toEqual(stopped);
  for (const newMove of [{ seat: 0 }, { seat: 0, round: 1, entropy: "other" }])
    expect((await game.post("roll", newMove)).code).toBe("game-over");
  expect((await game.post("roll", { seat: 1, round: 1 })).code).toBe("game-over");
});

test("the text of a roll is its own turn, however late it is sent again", async () => {
  const game = await create({
    game: "dice-duel",
    players: ["Jack", { name: "Jill", kind: "human" }],
    totalRounds: 3,
  });
  const roll = async (seat, round) => (await game.post("roll?format=text", { seat, round })).text;
  const [first, second] = [await roll(0, 1), await roll(1, 1)];
  expect(first).toMatch(/^Round 1\nJack is rolling...\n.*\n.*\nScores: .*\n$/);
  expect(second).toMatch(/^Jill is rolling...\n.*\n.*\nScores: .*\n$/);
  expect((await game.get("/rounds?format=text")).text).toBe(first + second);
  for (const seat of [0, 1]) await roll(seat, 2);
  expect([await roll(0, 1), await roll(1, 1)]).toEqual([first, second]);
});
