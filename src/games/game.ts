import * as z from "zod";

export const KINDS = ["human", "computer"] as const;
export type Kind = (typeof KINDS)[number];
export type MoveName = "roll" | "guess";

/** Gives the next die. Rules never make their own randomness. */
export type Draw = () => number;

/** Who plays a seat, as far as the rules care. Null for a seat that is empty or was left. */
export type Occupant = "person" | "computer" | null;

export interface BaseRoll {
  game: string;
  dice: number[];
  explanation: string;
}

/** What the rules make of one turn, or of a round's turns so far. Every list but `rolls` is by seat. */
export interface Play<R extends BaseRoll> {
  /** In playing order. The dealer's seat is null. */
  rolls: (R & { seat: number | null })[];
  guesses?: (string | null)[];
  points: number[];
}

export interface ScoredPlay<R extends BaseRoll> extends Play<R> {
  number: number;
  scores: number[];
}

/** What a turn is played from, besides its dice. */
export interface TurnInput {
  occupants: Occupant[];
  /** The people whose turn it is. */
  movers: number[];
  /** The movers that someone stands in for. They made no choice of their own. */
  standIns: number[];
  /** By seat. */
  guesses: (string | null)[];
}

/** How a game's rounds divide into turns. */
export interface Turns<R extends BaseRoll> {
  move: MoveName;
  /** What may be guessed. Empty where the move is to roll. */
  choices: string[];
  /** Whether everybody moves in the same turn, which is then the whole round. */
  isOneTurn: boolean;
  /** The people who move in the coming turn, given the round so far. Null once the round is complete. */
  movers(occupants: Occupant[], soFar: Play<R> | null): number[] | null;
  /** The order of draws is part of the public proof. */
  playTurn(draw: Draw, turn: TurnInput): Play<R>;
}

export interface Length {
  totalRounds: number | null;
  targetScore: number | null;
}

/** A player's line in the results. */
export interface Result {
  name: string;
  score: number;
  isWinner: boolean;
}

export interface Game<R extends BaseRoll> extends Turns<R> {
  id: R["game"];
  name: string;
  summary: string;
  rules: string[];
  /** The game whose rules these vary. */
  variantOf: string | null;

  seatCount: { min: number; max: number; lobbyMax: number };
  /** The turns of a game that starts with more than `seatCount.max` players, where a lobby seats that many. */
  together?: Turns<R>;
  /** Whether seat 0 may be a computer. */
  computerMayStart: boolean;

  /** The default. With neither part, play goes on until someone stops. */
  length: Length;
  takesTarget: boolean;

  dicePerRoll: number;
  rollSchema: z.ZodType<R>;
  score(dice: number[], guess?: string): R;
  /** How many of the possible rolls give each number of points. */
  countByPoints(): Map<number, number>;

  /** The transcript of a round: some lines for each of its rolls. */
  linesByRoll(round: ScoredPlay<R>, names: string[]): string[][];
  closingLines(results: Result[]): string[];
}

/** The fields that every game's Roll has. */
export function rollFields<Id extends string>(game: Id, dicePerRoll: number) {
  return {
    game: z.literal(game),
    dice: z.array(z.int().min(1).max(6)).length(dicePerRoll),
    explanation: z.string().describe("One plain sentence that names no player."),
  };
}
