import type { Draw } from "./game";

export const FACES = [1, 2, 3, 4, 5, 6];

export function drawDice(draw: Draw, count: number): number[] {
  const dice: number[] = [];
  while (dice.length < count) dice.push(draw());
  return dice;
}

/** A computer chooses by one more die, so that the proof covers its choice too. The faces take the choices in turn. */
export function drawChoice(draw: Draw, choices: readonly string[]): string | null {
  return choices[(draw() - 1) % choices.length] ?? null;
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function factorsBelow(total: number): number[] {
  return Array.from({ length: total - 1 }, (_, index) => index + 1).filter((factor) => total % factor === 0);
}

export function parityOf(number: number): "odd" | "even" {
  return number % 2 === 0 ? "even" : "odd";
}

/** Every possible roll, in rising order. Six dice give 46,656: too many to go through in a request. */
export function allRolls(count: number): number[][] {
  return count === 0 ? [[]] : allRolls(count - 1).flatMap((dice) => FACES.map((face) => [...dice, face]));
}
