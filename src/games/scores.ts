import type { Result } from "./game";

export function seatsWhere<T>(bySeat: readonly T[], holds: (entry: T, seat: number) => unknown): number[] {
  const seats: number[] = [];
  for (const [seat, entry] of bySeat.entries()) if (holds(entry, seat)) seats.push(seat);
  return seats;
}

/** The seats with the highest score. More than one is a tie. A seat whose score is null never leads. */
export function leadersOf(scores: readonly (number | null)[]): number[] {
  const highest = Math.max(...scores.map((score) => score ?? Number.NEGATIVE_INFINITY));
  return seatsWhere(scores, (score) => score === highest);
}

export function addPoints(scores: readonly number[], points: readonly number[]): number[] {
  return scores.map((score, seat) => score + (points[seat] ?? 0));
}

export function scoresBefore({ scores, points }: { scores: number[]; points: number[] }): number[] {
  return scores.map((score, seat) => score - (points[seat] ?? 0));
}

/** How often each value occurs. */
export function tally(values: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function winnersOf(results: Result[]): string[] {
  return results.filter((result) => result.isWinner).map((result) => result.name);
}

export function scoreList(results: Omit<Result, "isWinner">[]): string {
  return results.map(({ name, score }) => `${name} ${score}`).join(", ");
}

export function pointsText(points: number): string {
  return points === 1 ? "1 point" : `${points} points`;
}

export function listOf(words: readonly (string | number)[], conjunction: "and" | "or"): string {
  return words.length > 1
    ? `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`
    : words.join("");
}
