import * as z from "zod";
import { FACES, sumOf } from "./dice";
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

/**
 * Counts rolls by their points, where the order of the dice does not matter. It scores only the rolls
 * that are sorted, 462 of six dice, and counts each as often as its dice can be ordered.
 */
export function tallyUnordered(diceCount: number, pointsOf: (dice: number[]) => number): Map<number, number> {
  const counts = new Map<number, number>();
  function extend(dice: number[], orders: number): void {
    if (dice.length === diceCount) {
      const points = pointsOf(dice);
      counts.set(points, (counts.get(points) ?? 0) + orders);
      return;
    }
    for (const face of FACES.slice((dice.at(-1) ?? 1) - 1)) {
      const longer = [...dice, face];
      extend(longer, (orders * longer.length) / (longer.length - longer.indexOf(face)));
    }
  }
  extend([], 1);
  return counts;
}
