// A game as a spreadsheet (RFC 4180), with a row for each move of each seat. It is made from the public view,
// so it can show nothing that is still secret.

import { gameById } from "../games/registry";
import type { Round, View } from "./public";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

interface SeatMove {
  seat: number;
  /** The dice, and the guess if the game has one. */
  cells: (string | number)[];
  points: number;
}

export function sheetHeading(view: View): string {
  const { dicePerRoll, move } = gameById(view.game);
  const dice = Array.from({ length: dicePerRoll }, (_, index) => `die${index + 1}`);
  const guess = move === "guess" ? ["guess"] : [];
  return BYTE_ORDER_MARK + row(["round", "seat", "name", ...dice, ...guess, "points", "score", "standIn"]);
}

export function sheetRows(view: View, rounds: Round[]): string {
  const names = view.players.map(({ name }) => nameCell(name ?? ""));
  const rowsOf = (round: Round) =>
    movesIn(round).map(({ seat, cells, points }) => {
      const standIn = Number(round.standIns.includes(seat));
      return row([round.number, seat, names[seat] ?? "", ...cells, points, round.scores[seat] ?? 0, standIn]);
    });
  return rounds.flatMap(rowsOf).join("");
}

function movesIn({ rolls, guesses = [], points }: Round): SeatMove[] {
  return rolls.flatMap((roll) => {
    // The round's points would also count what an opponent's roll gave or took.
    if (roll.seat !== null) return { seat: roll.seat, cells: roll.dice, points: roll.points ?? 0 };
    return guesses.flatMap((guess, seat) =>
      guess === null ? [] : { seat, cells: [...roll.dice, guess], points: points[seat] ?? 0 },
    );
  });
}

/** The apostrophe keeps it from being run as a formula. Names are trimmed, and have no tab or line break to hide one. */
function nameCell(name: string): string {
  const text = /^[=+\-@]/.test(name) ? `'${name}` : name;
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function row(cells: (string | number)[]): string {
  return `${cells.join(",")}\r\n`;
}
