import { expect, test } from "vitest";
import cases from "../cases/rules.json";
import { times } from "../support/client";
import { call, ORIGIN } from "../support/worker";

test("the root leads to the games, the document and the reference", async () => {
  const { json } = await call("GET", "");
  expect(json.links).toEqual({
    games: `${ORIGIN}/api/v1/games`,
    openapi: `${ORIGIN}/api/v1/openapi.json`,
    home: `${ORIGIN}/`,
    docs: `${ORIGIN}/docs`,
  });
});

test("the games are listed, and each can be read alone", async () => {
  const { games } = (await call("GET", "/games")).json;
  expect(games).toMatchObject([
    {
      id: "dice-duel",
      move: "roll",
      dicePerRoll: 2,
      seatCount: { min: 2, max: 2, lobbyMax: 2 },
      totalRounds: null,
    },
    {
      id: "odd-or-even",
      move: "guess",
      dicePerRoll: 2,
      seatCount: { min: 2, max: 40, lobbyMax: 40 },
      totalRounds: 5,
    },
    {
      id: "run-for-it",
      move: "roll",
      dicePerRoll: 6,
      seatCount: { min: 1, max: 8, lobbyMax: 40 },
      totalRounds: null,
      targetScore: null,
      variantOf: null,
    },
    {
      id: "run-for-it-family",
      seatCount: { min: 1, max: 8, lobbyMax: 40 },
      totalRounds: null,
      targetScore: 100,
      variantOf: "run-for-it",
    },
  ]);
  for (const game of games) expect((await call("GET", `/games/${game.id}`)).json).toEqual(game);
});

test.each(["dice-duel", "run-for-it", "run-for-it-family"])(
  "score gives the known values of %s",
  async (game) => {
    for (const roll of cases[game].rolls) {
      expect((await call("GET", `/games/${game}/score?dice=${roll.dice}`)).json).toMatchObject({
        game,
        ...roll,
      });
    }
  },
);

test("a guess is scored in Odd or Even, and refused elsewhere", async () => {
  expect((await call("GET", "/games/odd-or-even/score?dice=3,2&guess=odd")).json).toMatchObject({
    sum: 5,
    parity: "odd",
    points: 1,
  });
  const { json } = await call("POST", "/games/odd-or-even/roll", { body: { guess: "even" } });
  expect(json.points).toBe(json.parity === "even" ? 1 : 0);

  expect((await call("GET", "/games/dice-duel/score?dice=3,2&guess=odd")).json.errors).toMatchObject([
    { pointer: "/guess" },
  ]);
  expect((await call("POST", "/games/run-for-it/roll", { body: { guess: "odd" } })).code).toBe(
    "invalid-input",
  );
});

test("rolls are fresh, and scored as score would", async () => {
  const rolls = await times(30, async () => (await call("POST", "/games/run-for-it/roll")).json);
  expect(new Set(rolls.flatMap((roll) => roll.dice))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(new Set(rolls.map((roll) => `${roll.dice}`)).size).toBeGreaterThan(20);
  expect((await call("GET", `/games/run-for-it/score?dice=${rolls[0].dice}`)).json).toEqual(rolls[0]);
});

test.each(Object.keys(cases))("the odds of %s have the known counts", async (game) => {
  const { distribution } = (await call("GET", `/games/${game}/odds`)).json;
  expect(Object.fromEntries(distribution.map(({ points, count }) => [points, count]))).toEqual(
    cases[game].countByPoints,
  );
});

test("an unknown game in a path is not found, and the games are named", async () => {
  const { status, json } = await call("GET", "/games/yahtzee/score");
  expect([status, json.detail]).toEqual([
    404,
    'There is no game "yahtzee". Choose dice-duel, odd-or-even, run-for-it or run-for-it-family.',
  ]);
});
