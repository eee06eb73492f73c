import * as z from "zod";
import { allRolls, factorsBelow, parityOf, sumOf } from "./dice";
import { type Game, rollFields } from "./game";
import { leadersOf, scoreList, scoresBefore, tally, winnersOf } from "./scores";
import { rollInTurn } from "./turns";

const rollSchema = z.object({
  ...rollFields("dice-duel", 2),
  sum: z.int(),
  difference: z.int().min(0),
  rule: z.enum([
    "second-higher-odd",
    "second-higher-even",
    "first-higher-odd",
    "first-higher-even",
    "doubles",
  ]),
  points: z.int().describe("The roller's change."),
  opponentPoints: z.int().describe("The opponent's change."),
});

export type DiceDuelRoll = z.infer<typeof rollSchema>;
type Ruling = Pick<DiceDuelRoll, "rule" | "points" | "opponentPoints">;

function judge(first: number, second: number): Ruling {
  // The rule for doubles alone does not name the opponent, so it leaves that score as it is.
  if (first === second) return { rule: "doubles", points: sumOf(factorsBelow(first * 2)), opponentPoints: 0 };
  const difference = Math.abs(first - second);
  const rule = `${first > second ? "first" : "second"}-higher-${parityOf(difference)}` as const;
  const points = rule === "second-higher-odd" || rule === "first-higher-even" ? difference : -difference;
  return { rule, points, opponentPoints: -points };
}

function explain(roll: Omit<DiceDuelRoll, "explanation">, roller: string, opponent: string): string {
  const change = (name: string, points: number) =>
    `${name} ${points < 0 ? "loses" : "gains"} ${Math.abs(points)}`;
  if (roll.rule === "doubles") {
    const factors = factorsBelow(roll.sum).join(" + ");
    return `Doubles, and the factors of ${roll.sum} below it are ${factors}: ${change(roller, roll.points)}.`;
  }
  const higher = roll.rule.startsWith("first") ? "first" : "second";
  const reason = `The ${higher} die is higher by ${roll.difference}, which is ${parityOf(roll.difference)}`;
  return `${reason}: ${change(roller, roll.points)}, ${change(opponent, roll.opponentPoints)}.`;
}

function score(dice: number[]): DiceDuelRoll {
  const [first = 0, second = 0] = dice;
  const roll = {
    game: "dice-duel" as const,
    dice,
    sum: first + second,
    difference: Math.abs(first - second),
    ...judge(first, second),
  };
  return { ...roll, explanation: explain(roll, "the roller", "the opponent") };
}

function leaderText(leaders: string[]): string {
  return leaders.length === 1 ? leaders.join() : "Actually, it's a tie!";
}

function standingLine(scores: number[], names: string[]): string {
  const list = scoreList(names.map((name, seat) => ({ name, score: scores[seat] ?? 0 })));
  return `Scores: ${list}. Current leader: ${leaderText(leadersOf(scores).map((seat) => names[seat] ?? ""))}`;
}

export const diceDuel: Game<DiceDuelRoll> = {
  id: "dice-duel",
  name: "Dice Duel",
  summary: "Take turns with the computer or a friend. Points change hands on almost every roll.",
  rules: [
    "In each round you roll two dice, then your opponent rolls two.",
    "Second die higher by an odd number, or first die higher by an even one: the roller takes that difference from the opponent.",
    "Second die higher by an even number, or first die higher by an odd one: the roller gives that difference to the opponent.",
    "Doubles: the roller gains the sum of the total's factors, leaving out the total itself. The opponent's score stays.",
    "Against the computer, stop when you like; two people play 10 rounds, unless you choose another length. The higher score wins, and scores may be negative.",
  ],
  variantOf: null,
  seatCount: { min: 2, max: 2, lobbyMax: 2 },
  computerMayStart: false,
  length: { totalRounds: null, targetScore: null },
  takesTarget: false,
  dicePerRoll: 2,
  rollSchema,
  score,
  ...rollInTurn({ dicePerRoll: 2, score, othersPoints: (roll) => roll.opponentPoints }),

  countByPoints: () => tally(allRolls(2).map((dice) => score(dice).points)),

  linesByRoll(round, names) {
    let scores = scoresBefore(round);
    return round.rolls.map((roll, index) => {
      const [roller = "", opponent = ""] = roll.seat === 0 ? names : names.toReversed();
      scores = scores.map((total, seat) => total + (seat === roll.seat ? roll.points : roll.opponentPoints));
      return [
        ...(index === 0 ? [`Round ${round.number}`] : []),
        `${roller} is rolling...`,
        `${roller} rolled ${roll.dice.join(" and ")} (sum ${roll.sum}).`,
        explain(roll, roller, opponent),
        standingLine(scores, names),
      ];
    });
  },

  closingLines(results) {
    const winners = winnersOf(results);
    return [
      `Final scores: ${scoreList(results)}.${winners.length > 0 ? ` Winner: ${leaderText(winners)}` : ""}`,
    ];
  },
};
