// What every game must do, at every size of table. A new game gets all of this by being registered.

import { describe, expect, test } from "vitest";
import { faultInRecord } from "../../src/audit/record";
import { allRolls, sumOf } from "../../src/games/dice";
import { oddsOf } from "../../src/games/odds";
import { GAMES, gameInfoSchema, infoOf } from "../../src/games/registry";
import { layTable } from "../../src/session/new-table";
import { sessionSchema } from "../../src/session/public";
import { pageText } from "../../src/session/transcript";
import { withLinks } from "../../src/session/view";
import cases from "../cases/rules.json";
import { countTo } from "../support/client";
import { moveNext, pureSession } from "../support/pure";

const MIXES = {
  people: () => "human",
  "one person and computers": (seat) => (seat === 0 ? "human" : "computer"),
  "people and computers in turn": (seat) => (seat % 3 === 1 ? "computer" : "human"),
};

describe.each(GAMES)("$name", (game) => {
  const { min, max } = game.seatCount;

  test("describes itself, and refuses one seat too many", () => {
    expect(gameInfoSchema.parse(infoOf(game))).toEqual(infoOf(game));
    expect(game.choices.length > 0).toBe(game.move === "guess");
    expect(layTable(game, { players: Array(max + 1).fill({}) }, String).pointer).toBe("/players");
  });

  test("its odds equal a full enumeration and the known counts", () => {
    const rolls = allRolls(game.dicePerRoll).map((dice) => game.score(dice, game.choices[0]));
    expect(rolls.filter((roll) => !game.rollSchema.safeParse(roll).success)).toEqual([]);
    const counts = {};
    for (const { points } of rolls) counts[points] = (counts[points] ?? 0) + 1;
    expect(counts).toEqual(cases[game.id].countByPoints);
    expect(oddsOf(game)).toEqual({
      outcomes: rolls.length,
      expectedPoints: sumOf(rolls.map((roll) => roll.points)) / rolls.length,
      distribution: Object.entries(counts)
        .map(([points, count]) => ({ points: Number(points), count, probability: count / rolls.length }))
        .sort((a, b) => a.points - b.points),
    });
  });

  test.each(countTo(max).slice(min - 1))("%d seats play three rounds, in each mix", (size) => {
    for (const [mix, kindAt] of Object.entries(MIXES)) {
      const players = countTo(size).map((number) => ({ name: `P${number}x`, kind: kindAt(number - 1) }));
      const people = players.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
      const session = pureSession(game.id, { players, totalRounds: 3 }, `${size} ${mix}`);
      const movers = [];
      while (session.view().next) {
        movers.push(session.view().next.waitingFor[0]);
        expect(moveNext(session).refused).toBeUndefined();
      }
      expect(movers, mix).toEqual([...people, ...people, ...people]);

      const record = session.record();
      const shown = withLinks(record.session, "http://dice.test");
      expect(sessionSchema.parse(shown)).toEqual(shown);
      expect(record.session).toMatchObject({ status: "finished", roundsPlayed: 3, partialRound: null });
      expect(faultInRecord(record)).toBeNull();
      for (const round of record.rounds) {
        const seats =
          round.guesses?.map((guess, seat) => guess && seat) ?? round.rolls.map(({ seat }) => seat);
        expect(seats).toEqual([...players.keys()]);
      }
      const text = pageText(record.session, record.rounds);
      expect(text).not.toMatch(/undefined|null|NaN/);
      if (size > 1) for (const { name } of players) expect(text).toContain(name);
    }
  });
});
