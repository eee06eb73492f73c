import type { Length } from "./game";

/** Every game finishes here, which bounds what a session can store. */
export const ROUND_LIMIT = 10_000;

/** For people who play one another where the game has no length, so that nobody wins by stopping while ahead. */
const SHARED_LENGTH: Length = { totalRounds: 10, targetScore: null };

export const MOST_ROUNDS = 100;
export const HIGHEST_TARGET = 1000;

export function isFixed({ totalRounds, targetScore }: Length): boolean {
  return totalRounds !== null || targetScore !== null;
}

/** The length of a game: the one asked for, or else the usual one. */
export function lengthFor(asked: Length, usual: Length, hasSeveralPeople: boolean): Length {
  if (isFixed(asked)) return asked;
  return isFixed(usual) || !hasSeveralPeople ? usual : SHARED_LENGTH;
}

export function hasReachedTarget({ targetScore }: Length, scores: number[]): boolean {
  return targetScore !== null && Math.max(...scores) >= targetScore;
}

/** Asked after a whole round, so that all have had as many turns. */
export function isLastRound(length: Length, round: number, scores: number[]): boolean {
  return round >= (length.totalRounds ?? ROUND_LIMIT) || hasReachedTarget(length, scores);
}
