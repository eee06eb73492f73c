import { describe, expect, test } from "vitest";
import { allRolls } from "../../src/games/dice";
import { diceDuel } from "../../src/games/dice-duel";
import { oddOrEven } from "../../src/games/odd-or-even";
import { runForIt } from "../../src/games/run-for-it";
import { runForItFamily } from "../../src/games/run-for-it-family";
import cases from "../cases/rules.json";
import { scripted } from "../support/pure";

describe("Dice Duel", () => {
  test("scores all 36 rolls", () => {
    const { rolls } = cases["dice-duel"];
    expect(rolls.map((roll) => roll.dice)).toEqual(allRolls(2));
    for (const roll of rolls) {
      const [first, second] = roll.dice;
      expect(diceDuel.score(roll.dice)).toMatchObject({
        ...roll,
        sum: first + second,
        difference: Math.abs(first - second),
      });
    }
  });

  test("the person rolls first, and both rolls count for both seats", () => {
    const { rolls, points } = diceDuel.playTurn(scripted([1, 6, 1, 3]), {
      occupants: ["person", "computer"],
      movers: [0],
      guesses: [],
    });
    expect(rolls).toMatchObject([
      { seat: 0, dice: [1, 6] },
      { seat: 1, dice: [1, 3] },
    ]);
    expect(points).toEqual([7, -7]);
  });
});

describe("Odd or Even", () => {
  test("in all 36 rolls, only the right guess earns a point", () => {
    for (const dice of allRolls(2)) {
      const [right, wrong] = dice[0] % 2 === dice[1] % 2 ? ["even", "odd"] : ["odd", "even"];
      expect(oddOrEven.score(dice, right)).toMatchObject({ parity: right, points: 1 });
      expect(oddOrEven.score(dice, wrong).points).toBe(0);
      expect(oddOrEven.score(dice)).not.toHaveProperty("points");
    }
  });

  test("each computer takes one more die, in seat order", () => {
    expect(
      oddOrEven.playTurn(scripted([1, 2, 4, 5]), {
        standIns: [],
        occupants: ["computer", "computer"],
        movers: [],
        guesses: [],
      }),
    ).toMatchObject({
      guesses: ["even", "odd"],
      points: [0, 1],
    });
    expect(
      oddOrEven.playTurn(scripted([1, 2, 3]), {
        standIns: [],
        occupants: ["person", null, "computer"],
        movers: [0],
        guesses: ["even"],
      }).guesses,
    ).toEqual(["even", null, "odd"]);
  });
});

describe("Run For It", () => {
  test.each(cases["run-for-it"].rolls)("scores $dice", (roll) => {
    expect(runForIt.score(roll.dice)).toMatchObject(roll);
  });

  test("in all 46,656 rolls, the run names first dice and ends at a missing face", () => {
    const rolls = allRolls(6);
    const wrong = rolls.filter((dice) => {
      const { positions, points, won } = runForIt.score(dice);
      const isFirst = (position, index) =>
        dice[position - 1] === index + 1 && !dice.slice(0, position - 1).includes(index + 1);
      return (
        !positions.every(isFirst) ||
        dice.includes(points + 1) ||
        points !== positions.length ||
        won !== dice.includes(1)
      );
    });
    expect(rolls).toHaveLength(46_656);
    expect(wrong).toEqual([]);
  });
});

test.each(cases["run-for-it-family"].rolls)("Run For It Family scores $dice", (roll) => {
  expect(runForItFamily.score(roll.dice)).toMatchObject(roll);
});

test("computers roll in the turn of the person seated before them", () => {
  const occupants = ["person", "computer", "computer", "person", null, "person"];
  const turn = (movers) => runForIt.playTurn(() => 1, { occupants, movers, guesses: [] });
  expect(turn([0])).toMatchObject({
    rolls: [{ seat: 0 }, { seat: 1 }, { seat: 2 }],
    points: [1, 1, 1, 0, 0, 0],
  });
  const soFar = [null, turn([0]), turn([3]), turn([5])];
  expect(soFar.map((play) => runForIt.movers(occupants, play))).toEqual([[0], [3], [5], null]);
});
