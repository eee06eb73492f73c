import * as z from "zod";
import { FACES } from "./dice";
import { type Game, type Result, rollFields } from "./game";
import { listOf, pointsText, scoreList, winnersOf } from "./scores";
import { rollInTurn, rollTogether } from "./turns";

export const DICE = 6;

const rollSchema = z.object({
  ...rollFields("run-for-it", DICE),
  positions: z.array(z.int()).describe("For face 1, 2, ... the number of the first die that shows it."),
  points: z.int(),
  won: z.boolean(),
});

export type RunForItRoll = z.infer<typeof rollSchema>;

/** For face 1, 2, ... until one is missing, the number of the first die that shows it. */
export function longestRun(dice: number[]): number[] {
  const positions: number[] = [];
  for (let face = 1; dice.includes(face); face++) positions.push(dice.indexOf(face) + 1);
  return positions;
}

/**
 * Counts the rolls by their points without listing them. `reaching` says, for face 1, 2, ..., how many runs get
 * as far as that face. Once none does, the remaining dice may show any higher face.
 */
export function tallyByRuns(pointsOf: (reaching: number[]) => number): Map<number, number> {
  const counts = new Map<number, number>();
  function extend(reaching: number[], diceLeft: number, ways: number): void {
    const runs = reaching.at(-1) ?? DICE;
    const facesLeft = FACES.length - reaching.length;
    if (runs === 0 || facesLeft === 0) {
      const points = pointsOf(reaching);
      counts.set(points, (counts.get(points) ?? 0) + ways * facesLeft ** diceLeft);
      return;
    }
    for (let showing = 0, picks = 1; showing <= diceLeft; showing++) {
      extend([...reaching, Math.min(runs, showing)], diceLeft - showing, ways * picks);
      picks = (picks * (diceLeft - showing)) / (showing + 1);
    }
  }
  extend([], DICE, 1);
  return counts;
}

function explain(length: number): string {
  if (length === 0) return "No die shows a 1, so there is no run.";
  const run = FACES.slice(0, length).join(", ");
  if (length === FACES.length) return `The run is ${run}, with every face, for ${pointsText(length)}.`;
  return `The run is ${run}, with no ${length + 1}, for ${pointsText(length)}.`;
}

function score(dice: number[]): RunForItRoll {
  const positions = longestRun(dice);
  const points = positions.length;
  return { game: "run-for-it", dice, positions, points, won: points > 0, explanation: explain(points) };
}

export function rollerLine(seat: number | null, names: string[]): string {
  return `${names.length > 1 ? names[seat ?? 0] : "You"} rolled.....`;
}

function closingLines(results: Result[]): string[] {
  if (results.length === 1) return results.map(({ score }) => `Final Score: ${score}`);
  const winners = winnersOf(results);
  const outcome = winners.length > 1 ? ` A tie between ${listOf(winners, "and")}.` : ` Winner: ${winners[0]}`;
  return [`Final scores: ${scoreList(results)}.${winners.length > 0 ? outcome : ""}`];
}

export const runForIt: Game<RunForItRoll> = {
  id: "run-for-it",
  name: "Run For It",
  summary: "Roll six dice and see how far you can count from 1. Alone, with a family or a whole class.",
  rules: [
    "Roll six dice. Look for a 1, then a 2, and so on, until a face is missing.",
    "Each face found is 1 point. A 1 without a 2 scores 1; with no 1 the roll scores 0.",
    "Only one run counts per roll.",
    "Alone, points add up until you stop. Several people take turns for 10 rounds, unless you choose another length or a target. More than eight all roll at once.",
  ],
  variantOf: null,
  seatCount: { min: 1, max: 8, lobbyMax: 40 },
  computerMayStart: false,
  length: { totalRounds: null, targetScore: null },
  takesTarget: true,
  dicePerRoll: DICE,
  rollSchema,
  score,
  ...rollInTurn({ dicePerRoll: DICE, score }),
  together: rollTogether({ dicePerRoll: DICE, score }),

  countByPoints: () => tallyByRuns((reaching) => reaching.filter((runs) => runs > 0).length),

  linesByRoll: ({ rolls, scores }, names) =>
    rolls.map((roll) => [
      rollerLine(roll.seat, names),
      roll.dice.join(" "),
      "==================================",
      "Verifying Sequencing",
      ...roll.positions.map((position, index) => `dice ${position} : ${index + 1}`),
      ...(roll.won ? ["Congratulations you won!", `score: ${roll.points}`] : ["Sorry you lost"]),
      `Total Score: ${scores[roll.seat ?? 0]}`,
    ]),

  closingLines,
};
