import { allRolls } from "../../src/games/dice";
import type { Game } from "../../src/games/game";

/** Every possible roll, with the fields of its Roll. No value holds a comma: a list is parted by spaces. */
export function outcomesCsv(game: Game): string {
  const rows = allRolls(game.dicePerRoll).map((faces) => {
    const { game: _game, explanation: _explanation, dice, ...fields } = game.score(faces);
    return { ...Object.fromEntries(dice.map((face, index) => [`die${index + 1}`, face])), ...fields };
  });
  const cells = rows.map((row) => Object.values(row).map((value) => [value].flat().join(" ")));
  return [Object.keys(rows[0] ?? {}), ...cells].map((line) => `${line.join(",")}\n`).join("");
}
