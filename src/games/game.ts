import * as z from "zod";

export const KINDS = ["human", "computer", "open"] as const;
export type Kind = (typeof KINDS)[number];
export type MoveName = "roll" | "guess";

/** Gives the next die. Rules never make their own randomness. */
export type Draw = () => number;

export interface Roll {
  game: string;
  dice: number[];
  explanation: string;
}

/** What the rules make of one round. Every list but `rolls` is by seat. */
export interface Play<R extends Roll = Roll> {
  /** In playing order. The dealer's seat is null. */
  rolls: (R & { seat: number | null })[];
  guesses?: string[];
  points: number[];
}

export interface ScoredPlay<R extends Roll = Roll> extends Play<R> {
  number: number;
  scores: number[];
}

export interface Game<R extends Roll = Roll> {
  id: string;
  name: string;
  summary: string;
  rules: string[];
  /** For each seat, the kinds of player that may take it. */
  seats: Kind[][];
  /** The default length. Null: until someone stops. */
  totalRounds: number | null;
  dicePerRoll: number;
  move: MoveName;
  /** What may be guessed. Empty where the move is to roll. */
  choices: string[];
  rollSchema: z.ZodType<R>;

  score(dice: number[], guess?: string): R;
  /** The order of draws is part of the public proof. A seat without a guess rolls, or is a computer. */
  play(draw: Draw, guesses: (string | null)[]): Play<R>;
  /** How many of the possible rolls give each number of points. */
  countByPoints(): Map<number, number>;
  roundLines(round: ScoredPlay<R>, names: string[]): string[];
  /** With no `winners` (an abandoned game), the scores alone. */
  closingLines(scores: number[], winners: number[], names: string[]): string[];
}

/** The fields that every game's Roll has. */
export function rollFields<Id extends string>(game: Id, dicePerRoll: number) {
  return {
    game: z.literal(game),
    dice: z.array(z.int().min(1).max(6)).length(dicePerRoll),
    explanation: z.string().describe("One plain sentence that names no player."),
  };
}
