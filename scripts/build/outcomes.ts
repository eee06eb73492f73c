import { allRolls } from "../../src/games/dice";
import type { AnyGame } from "../../src/games/registry";

/** Every possible roll, with the fields of its Roll. */
export function outcomesCsv(game: AnyGame): string {
  const rows = allRolls(game.dicePerRoll).map((faces) => {
    const { game: _game, explanation: _explanation, dice, ...fields } = game.score(faces);
    return { ...Object.fromEntries(dice.map((face, index) => [`die${index + 1}`, face])), ...fields };
  });
  const cells = rows.map((row) => Object.values(row).map(cellOf));
  return [Object.keys(rows[0] ?? {}), ...cells].map((line) => `${line.join(",")}\n`).join("");
}

/** No cell holds a comma: a list is separated by spaces, and a list of lists by semicolons. */
function cellOf(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  return value.map(cellOf).join(value.some(Array.isArray) ? ";" : " ");
}
