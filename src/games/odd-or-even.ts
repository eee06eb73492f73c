import * as z from "zod";
import { allRolls, drawChoice, drawDice, parityOf, sumOf } from "./dice";
import { type Game, rollFields } from "./game";
import { listOf, pointsText, tally, winnersOf } from "./scores";
import { ALL_AT_ONCE } from "./turns";

const CHOICES = ["odd", "even"];

const rollSchema = z.object({
  ...rollFields("odd-or-even", 2),
  sum: z.int(),
  parity: z.enum(["odd", "even"]),
  points: z.int().optional().describe("Only where the engine was given a guess."),
});

export type OddOrEvenRoll = z.infer<typeof rollSchema>;

function pointsFor(guess: string | null, dice: number[]): number {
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
  summary: "Call the sum under the cup. Play the computer, a friend or a whole class.",
  rules: [
    "The dealer rolls two dice under a cup.",
    "Every player guesses whether the sum is odd or even. Nothing is shown until all have guessed.",
    "Each right guess earns 1 point.",
    "After the last round (the fifth, unless you choose another length) the player with the most points wins.",
  ],
  variantOf: null,
  seatCount: { min: 2, max: 40, lobbyMax: 40 },
  computerMayStart: true,
  length: { totalRounds: 5, targetScore: null },
  takesTarget: false,
  dicePerRoll: 2,
  rollSchema,
  score,
  move: "guess",
  choices: CHOICES,
  ...ALL_AT_ONCE,

  playTurn(draw, turn) {
    const dice = drawDice(draw, 2);
    const guesses = turn.occupants.map((occupant, seat) =>
      occupant === "computer" || turn.standIns.includes(seat)
        ? drawChoice(draw, CHOICES)
        : (turn.guesses[seat] ?? null),
    );
    return {
      rolls: [{ seat: null, ...score(dice) }],
      guesses,
      points: guesses.map((guess) => pointsFor(guess, dice)),
    };
  },

  countByPoints: () => tally(allRolls(2).map((dice) => pointsFor("odd", dice))),

  linesByRoll: ({ number, rolls, guesses = [], points }, names) =>
    rolls.map((roll) => [
      `Playing round #${number}`,
      `The dealer rolled ${roll.dice.join(" ")}`,
      `   Result ${roll.parity.toUpperCase()}`,
      ...guesses.flatMap((guess, seat) => (guess ? `${names[seat]} guessed ${guess.toUpperCase()}` : [])),
      ...names.filter((_, seat) => points[seat]).map((name) => ` ---> Awarding 1 point to ${name}`),
    ]),

  closingLines(results) {
    const lines = [
      "*** Game over. Here are the results ***",
      ...results.map(({ name, score }) => `${name} scored ${pointsText(score)}.`),
      "",
    ];
    const winners = winnersOf(results);
    if (winners.length === 0) return lines;
    if (winners.length === 1) return [...lines, `${winners[0]} is the winner!!!`];
    return [...lines, `It is a tie${results.length > 2 ? ` between ${listOf(winners, "and")}` : ""}!!!`];
  },
};
