import * as z from "zod";
import { drawDice, FACES } from "./dice";
import { type Game, rollFields } from "./game";
import { pointsText } from "./scores";

const DICE = 6;

const rollSchema = z.object({
  ...rollFields("run-for-it", DICE),
  positions: z.array(z.int()).describe("For face 1, 2, ... the number of the first die that shows it."),
  points: z.int(),
  won: z.boolean(),
});

export type RunForItRoll = z.infer<typeof rollSchema>;

function explain(length: number): string {
  if (length === 0) return "No die shows a 1, so there is no run.";
  const run = FACES.slice(0, length).join(", ");
  if (length === FACES.length) return `The run is ${run}, with every face, for ${pointsText(length)}.`;
  return `The run is ${run}, with no ${length + 1}, for ${pointsText(length)}.`;
}

function score(dice: number[]): RunForItRoll {
  const positions: number[] = [];
  for (const face of FACES) {
    if (!dice.includes(face)) break;
    positions.push(dice.indexOf(face) + 1);
  }
  const points = positions.length;
  return { game: "run-for-it", dice, positions, points, won: points > 0, explanation: explain(points) };
}

/**
 * Counts the rolls that use only `allowed` faces and show each of `wanted` given ones, without listing them:
 * those that show all but the last wanted face, less those among them in which that face never comes up.
 */
function rollsShowing(wanted: number, allowed: number): number {
  if (wanted > allowed) return 0;
  if (wanted === 0) return allowed ** DICE;
  return rollsShowing(wanted - 1, allowed) - rollsShowing(wanted - 1, allowed - 1);
}

export const runForIt: Game<RunForItRoll> = {
  id: "run-for-it",
  name: "Run For It",
  summary: "Roll six dice and see how far you can count from 1.",
  rules: [
    "Roll six dice. Look for a 1, then a 2, and so on, until a face is missing.",
    "Each face found is 1 point. A 1 without a 2 scores 1; with no 1 the roll scores 0.",
    "Only one run counts per roll.",
    "Points add up until you stop.",
  ],
  seats: [["human"]],
  totalRounds: null,
  dicePerRoll: DICE,
  move: "roll",
  choices: [],
  rollSchema,
  score,

  play(draw) {
    const roll = { seat: 0, ...score(drawDice(draw, DICE)) };
    return { rolls: [roll], points: [roll.points] };
  },

  countByPoints: () =>
    new Map([0, ...FACES].map((length) => [length, rollsShowing(length, 6) - rollsShowing(length + 1, 6)])),

  roundLines: ({ rolls, scores }) =>
    rolls.flatMap((roll) => [
      "You rolled.....",
      roll.dice.join(" "),
      "==================================",
      "Verifying Sequencing",
      ...roll.positions.map((position, index) => `dice ${position} : ${index + 1}`),
      ...(roll.won ? ["Congratulations you won!", `score: ${roll.points}`] : ["Sorry you lost"]),
      `Total Score: ${scores[0]}`,
    ]),

  closingLines: (scores) => [`Final Score: ${scores[0]}`],
};
