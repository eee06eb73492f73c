import * as z from "zod";
import { allRolls, drawDice, parityOf, sumOf } from "./dice";
import { type Game, KINDS, rollFields } from "./game";
import { tally } from "./odds";
import { pointsText, soleName } from "./scores";

const rollSchema = z.object({
  ...rollFields("odd-or-even", 2),
  sum: z.int(),
  parity: z.enum(["odd", "even"]),
  points: z.int().optional().describe("Only where the engine was given a guess."),
});

export type OddOrEvenRoll = z.infer<typeof rollSchema>;

function pointsFor(guess: string, dice: number[]): number {
  return guess === parityOf(sumOf(dice)) ? 1 : 0;
}

function score(dice: number[], guess?: string): OddOrEvenRoll {
  const sum = sumOf(dice);
  const roll = { game: "odd-or-even" as const, dice, sum, parity: parityOf(sum) };
  const reason = `${dice.join(" and ")} make ${sum}, which is ${roll.parity}`;
  if (guess === undefined) return { ...roll, explanation: `${reason}.` };
  const points = pointsFor(guess, dice);
  return { ...roll, points, explanation: `${reason}: a guess of ${guess} earns ${pointsText(points)}.` };
}

export const oddOrEven: Game<OddOrEvenRoll> = {
  id: "odd-or-even",
  name: "Odd or Even",
  summary: "Call the sum under the cup. Play the computer or a friend.",
  rules: [
    "The dealer rolls two dice under a cup.",
    "Both players guess whether the sum is odd or even. Nothing is shown until both have guessed.",
    "Each right guess earns 1 point.",
    "After the last round (the fifth, unless you choose another length) the player with more points wins.",
  ],
  seats: [[...KINDS], [...KINDS]],
  totalRounds: 5,
  dicePerRoll: 2,
  move: "guess",
  choices: ["odd", "even"],
  rollSchema,
  score,

  play(draw, given) {
    const dice = drawDice(draw, 2);
    // A computer's guess is one more die, so that the proof covers it too.
    const guesses = given.map((guess) => guess ?? parityOf(draw()));
    return {
      rolls: [{ seat: null, ...score(dice) }],
      guesses,
      points: guesses.map((guess) => pointsFor(guess, dice)),
    };
  },

  countByPoints: () => tally(allRolls(2).map((dice) => pointsFor("odd", dice))),

  roundLines: ({ number, rolls, guesses = [], points }, names) => [
    `Playing round #${number}`,
    ...rolls.flatMap((roll) => [
      `The dealer rolled ${roll.dice.join(" ")}`,
      `   Result ${roll.parity.toUpperCase()}`,
    ]),
    ...guesses.map((guess, seat) => `${names[seat]} guessed ${guess.toUpperCase()}`),
    ...names.filter((_, seat) => points[seat]).map((name) => ` ---> Awarding 1 point to ${name}`),
  ],

  closingLines(scores, winners, names) {
    const results = [
      "*** Game over. Here are the results ***",
      ...scores.map((total, seat) => `${names[seat]} scored ${pointsText(total)}.`),
      "",
    ];
    if (winners.length === 0) return results;
    const winner = soleName(winners, names);
    return [...results, winner === null ? "It is a tie!!!" : `${winner} is the winner!!!`];
  },
};
