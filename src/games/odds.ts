import { sumOf } from "./dice";
import type { Game } from "./game";

export interface Odds {
  outcomes: number;
  expectedPoints: number;
  distribution: { points: number; count: number; probability: number }[];
}

export function oddsOf(game: Game): Odds {
  const outcomes = 6 ** game.dicePerRoll;
  const distribution = [...game.countByPoints()]
    .map(([points, count]) => ({ points, count, probability: count / outcomes }))
    .sort((a, b) => a.points - b.points);
  const expectedPoints = sumOf(distribution.map(({ points, count }) => points * count)) / outcomes;
  return { outcomes, expectedPoints, distribution };
}

/** How often each value occurs. */
export function tally(values: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
