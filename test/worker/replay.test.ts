import { describe, expect, test } from "vitest";
import { times } from "../support/client";
import { call, clientWith, create } from "../support/worker";

const replay = (game, body, query = "") => call("POST", `/games/${game}/replay${query}`, { body });
const form = (fields) =>
  Object.entries(fields)
    .flatMap(([name, values]) => values.map((value) => `${name}=${encodeURIComponent(value)}`))
    .join("&");

const JACK_AND_JILL = {
  players: ["Jack", "Jill"],
  dice: ["32", "24", "43", "52", "12"],
  guesses: "even odd odd odd odd odd odd even even even".split(" "),
};

test.each([JACK_AND_JILL, form(JACK_AND_JILL)])(
  "Jack and Jill tie with 2 points each, from %j",
  async (body) => {
    const { json } = await replay("odd-or-even", body);
    expect(json).toMatchObject({
      players: [
        { seat: 0, name: "Jack", score: 2 },
        { seat: 1, name: "Jill", score: 2 },
      ],
      scores: [2, 2],
      winners: [0, 1],
    });
    expect(Object.keys(json.rounds[0])).toEqual(["number", "rolls", "guesses", "points", "scores"]);
    expect((await replay("odd-or-even", body, "?format=text")).text).toMatch(/\nIt is a tie!!!\n$/);
  },
);

test("Run For It is for one player unless more are listed", async () => {
  const { json } = await replay("run-for-it", { dice: [412332, 146222, 463445] });
  expect(json.rounds.map(({ scores }) => scores)).toEqual([[4], [6], [6]]);
});

test.each([
  ["dice-duel", ["Jack", "Jill"], 20],
  ["dice-duel", [], 3],
  ["odd-or-even", ["Sam"], 5],
  ["odd-or-even", ["Sam", "Sam", "Zoë"], 5],
  ["run-for-it", [], 3],
  ["run-for-it-family", ["Ann", "Bob", "Cy"], 4],
])(
  "%s for %j gives the rounds and the transcript of a session of %i rounds",
  async (game, players, totalRounds) => {
    const played = await create({ game, players, totalRounds });
    let { session } = played.created;
    while (session.next) {
      const { move, waitingFor, round } = session.next;
      const guess = move === "guess" ? ["odd", "even"][(round * waitingFor[0]) % 2] : undefined;
      session = (await played.post(move, { seat: waitingFor[0], guess })).json;
    }
    const { rounds } = (await played.get("/rounds")).json;
    const body = {
      players,
      dice: rounds.flatMap(({ rolls }) => rolls.map(({ dice }) => dice)),
      guesses: rounds.flatMap(({ guesses = [] }) => guesses),
    };
    expect((await replay(game, body, "?format=text")).text).toBe(
      (await played.get("/rounds?format=text")).text,
    );
    expect((await replay(game, body)).json).toMatchObject({
      rounds: rounds.map(({ proofs, standIns, ...round }) => round),
      winners: session.winners,
    });
  },
);

test.each(["2,5", "2 5", "2;5", "[2,5]", "[2 5]", "(2, 5)", "{2,5}", "25", " 2 , 5 "])(
  "a roll may be written as %j, alone or among others",
  async (roll) => {
    for (const count of [1, 2]) {
      const fields = { dice: Array(count).fill(roll), guesses: Array(2 * count).fill(" ODD") };
      for (const body of [fields, form(fields)]) {
        const { rounds } = (await replay("odd-or-even", body)).json;
        expect(rounds.map(({ rolls }) => rolls[0].dice)).toEqual(Array(count).fill([2, 5]));
      }
    }
  },
);

describe("a mistake is named", () => {
  test.each([
    ["dice-duel", { dice: [12, 34, 56] }, "/dice", "needs 4 rolls, but has 3"],
    ["odd-or-even", { dice: [12, 34], guesses: ["odd"] }, "/guesses", "needs 4, but has 1"],
    ["odd-or-even", { dice: [12], guesses: ["odd", "odd", "odd"] }, "/guesses", "needs 2, but has 3"],
    ["odd-or-even", { dice: [12], guesses: ["odd", "od"] }, "/guesses/1", "must be odd or even"],
    ["run-for-it", { dice: [123456], guesses: ["odd"] }, "/guesses", "has no guesses"],
    ["run-for-it", { dice: [123456, 12345] }, "/dice/1", "rolls 6 dice, but roll 2 in `dice` has 5"],
    ["dice-duel", { dice: [12, 37] }, "/dice/1", "must be faces from 1 to 6"],
    ["dice-duel", { dice: [12, 34], players: ["A", "B", "C"] }, "/players", "has 2 seats"],
    ["dice-duel", { dice: [12, [{ toString: 1 }]] }, "/dice/1", "must be faces from 1 to 6"],
    ["dice-duel", { dice: [] }, "/dice", "at least one roll"],
    ["dice-duel", {}, "/dice", "`dice` is missing"],
    ["dice-duel", { dice: Array(402).fill("x") }, "/dice", "at most 400 rolls, and it has 402"],
  ])("in %s, for %j", async (game, body, pointer, detail) => {
    expect((await replay(game, body)).json.errors).toEqual([
      { pointer, detail: expect.stringContaining(detail) },
    ]);
  });
});

test("400 rolls for two fit in a form", async () => {
  const guessed = form({
    players: ["Jack", "Jill"],
    dice: Array(400).fill("3,2"),
    guesses: Array(800).fill("even"),
  });
  expect((await replay("odd-or-even", guessed)).json.rounds).toHaveLength(400);
  const rolled = form({ players: ["Jack", "Jill"], dice: Array(400).fill("1,2,3,4,5,6") });
  expect((await replay("run-for-it-family", rolled)).json.scores).toEqual([6000, 6000]);
});

test("a replay counts as a request, and calls no object", async () => {
  let count = 0;
  const REQUEST_LIMIT = { limit: async () => ({ success: ++count <= 2 }) };
  const { call } = clientWith({ REQUEST_LIMIT, NEW_SESSION_LIMIT: null, SESSIONS: null, CODES: null });
  const replies = await times(3, () => call("POST", "/games/run-for-it/replay", { body: "dice=123456" }));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 429]);
});
