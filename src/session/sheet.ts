// A game as a spreadsheet (RFC 4180), with a row for each move of each seat. It is made from the public view,
// so it can show nothing that is still secret.

import { gameById } from "../games/registry";
import type { Round, View } from "./public";
import { movesIn } from "./turn";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

export function sheetHeading(view: View): string {
  const { dicePerRoll, move } = gameById(view.game);
  const dice = Array.from({ length: dicePerRoll }, (_, index) => `die${index + 1}`);
  const guess = move === "guess" ? ["guess"] : [];
  return (
    BYTE_ORDER_MARK + row(["round", "seat", "name", ...dice, ...guess, "points", "score", "standIn", "id"])
  );
}

export function sheetRows(view: View, rounds: Round[]): string {
  const names = view.players.map(({ name }) => nameCell(name ?? ""));
  const rowsOf = (round: Round) =>
    movesIn(round).map(({ seat, dice, guess, points }) => {
      const cells = guess === undefined ? dice : [...dice, guess];
      const standIn = Number(round.standIns.includes(seat));
      return row([
        round.number,
        seat,
        names[seat] ?? "",
        ...cells,
        points,
        round.scores[seat] ?? 0,
        standIn,
        view.players[seat]?.id ?? "",
      ]);
    });
  return rounds.flatMap(rowsOf).join("");
}

/**
 * A sign that could begin a formula. Quotes protect a name only if the file is split at commas, so any piece
 * of it may become a cell. Names have no tab or line break.
 */
const FORMULA_SIGN = /(?<=(?:^|;)[\s"]*)[=+\-@＝＋－＠]|(?<=[\s,:|]"*)[=＝]/g;

/** An apostrophe keeps a spreadsheet from running what follows it. */
function nameCell(name: string): string {
  const text = name.replace(FORMULA_SIGN, "'$&");
  return /[",;:|\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function row(cells: (string | number)[]): string {
  return `${cells.join(",")}\r\n`;
}
