/** The seats with the highest score. More than one is a tie. */
export function leadersOf(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  return scores.map((_, seat) => seat).filter((seat) => scores[seat] === highest);
}

/** The name of the one leader, or null in a tie. */
export function soleName(leaders: number[], names: string[]): string | null {
  return leaders.length === 1 ? (names.find((_, seat) => seat === leaders[0]) ?? null) : null;
}

export function scoreList(scores: readonly number[], names: string[]): string {
  return names.map((name, seat) => `${name} ${scores[seat]}`).join(", ");
}

export function pointsText(points: number): string {
  return points === 1 ? "1 point" : `${points} points`;
}
