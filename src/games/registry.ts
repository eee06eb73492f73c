import { diceDuel } from "./dice-duel";
import type { Game, MoveName } from "./game";
import { oddOrEven } from "./odd-or-even";
import { runForIt } from "./run-for-it";

export const GAMES: readonly Game[] = [diceDuel, oddOrEven, runForIt];

/** For an id that is already checked or stored. */
export function gameById(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`No game is registered as ${id}`);
  return game;
}

export interface GameInfo {
  id: string;
  name: string;
  summary: string;
  rules: string[];
  move: MoveName;
  dicePerRoll: number;
  seatCount: { min: number; max: number };
  totalRounds: number | null;
}

export function infoOf({ id, name, summary, rules, move, dicePerRoll, seats, totalRounds }: Game): GameInfo {
  const seatCount = { min: seats.length, max: seats.length };
  return { id, name, summary, rules, move, dicePerRoll, seatCount, totalRounds };
}
