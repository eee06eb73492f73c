import { diceDuel } from "./dice-duel";
import type { Drawing } from "./drawing";
import { oddOrEven } from "./odd-or-even";
import { runForIt } from "./run-for-it";

const DRAWINGS: Record<string, Drawing> = {
  "dice-duel": diceDuel,
  "odd-or-even": oddOrEven,
  "run-for-it": runForIt,
};

export function drawingOf(gameId: string): Drawing {
  const drawing = DRAWINGS[gameId];
  if (!drawing) throw new Error(`No drawing is registered for ${gameId}`);
  return drawing;
}
