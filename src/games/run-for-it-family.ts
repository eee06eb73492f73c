import * as z from "zod";
import { FACES, sumOf } from "./dice";
import { type Game, rollFields } from "./game";
import { DICE, longestRun, rollerLine, runForIt, tallyByRuns } from "./run-for-it";
import { listOf } from "./scores";
import { rollInTurn, rollTogether } from "./turns";

const POINTS_A_DIE = 5;
const SET_ASIDE = 0;

const rollSchema = z.object({
  ...rollFields("run-for-it-family", DICE),
  runs: z.array(z.array(z.int())).describe("For each run, longest first, the numbers of its dice."),
  points: z.int(),
});

export type RunForItFamilyRoll = z.infer<typeof rollSchema>;

function runsIn(dice: number[]): number[][] {
  const run = longestRun(dice);
  if (run.length < 2) return [];
  return [run, ...runsIn(dice.map((face, index) => (run.includes(index + 1) ? SET_ASIDE : face)))];
}

function pointsFor(runs: number[][]): number {
  return runs.flat().length * POINTS_A_DIE;
}

function explain(runs: number[][]): string {
  if (runs.length === 0) return "There is no run without both a 1 and a 2.";
  const faces = runs.map((run) => FACES.slice(0, run.length).join("-"));
  return `The ${runs.length > 1 ? "runs are" : "run is"} ${listOf(faces, "and")}, for ${pointsFor(runs)} points.`;
}

function score(dice: number[]): RunForItFamilyRoll {
  const runs = runsIn(dice);
  return { game: "run-for-it-family", dice, runs, points: pointsFor(runs), explanation: explain(runs) };
}

export const runForItFamily: Game<RunForItFamilyRoll> = {
  ...runForIt,
  id: "run-for-it-family",
  name: "Run For It Family",
  summary: "Run For It as families play it: every run counts, 5 points a die, first to 100.",
  rules: [
    "Roll six dice. A run is a 1, a 2, and so on, with at least two dice.",
    "Take the longest run, set its dice aside, and look again among the rest.",
    "Each die in a run scores 5 points.",
    "The game ends after the round in which someone reaches 100, unless you choose another target or a length. The highest score wins.",
  ],
  variantOf: runForIt.id,
  length: { totalRounds: null, targetScore: 100 },
  rollSchema,
  score,
  ...rollInTurn({ dicePerRoll: DICE, score }),
  together: rollTogether({ dicePerRoll: DICE, score }),

  // A 1 counts only in a run that reaches the 2.
  countByPoints: () => tallyByRuns(([, twos = 0, ...higher]) => (2 * twos + sumOf(higher)) * POINTS_A_DIE),

  linesByRoll: ({ rolls, scores }, names) =>
    rolls.map(({ seat, dice, explanation }) => [
      rollerLine(seat, names),
      dice.join(" "),
      explanation,
      `Total Score: ${scores[seat ?? 0]}`,
    ]),
};
