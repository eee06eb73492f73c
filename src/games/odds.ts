import * as z from "zod";
import { sumOf } from "./dice";
import type { BaseRoll, Game } from "./game";

export const oddsSchema = z.object({
  outcomes: z.int(),
  expectedPoints: z.number(),
  distribution: z.array(z.object({ points: z.int(), count: z.int(), probability: z.number() })),
});

export type Odds = z.infer<typeof oddsSchema>;

export function oddsOf(game: Game<BaseRoll>): Odds {
  const outcomes = 6 ** game.dicePerRoll;
  const distribution = [...game.countByPoints()]
    .map(([points, count]) => ({ points, count, probability: count / outcomes }))
    .sort((a, b) => a.points - b.points);
  const expectedPoints = sumOf(distribution.map(({ points, count }) => points * count)) / outcomes;
  return { outcomes, expectedPoints, distribution };
}
