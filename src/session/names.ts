// What players may be called and how their names are shown, for the server and the page alike.

import type { Kind } from "../games/game";
import { lookOf } from "./look";
import { isEmpty, type NamedSeat } from "./seats";

export const LONGEST_NAME = 40;
export const MOST_UNITS = 600;

const FORBIDDEN = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
// U+2800, the empty Braille cell, counts as a symbol and shows nothing.
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{Cf}\p{M}\u2800]/u;

export function tidyName(name: string): string {
  return name.trim().normalize("NFC");
}

/** What a tidy name must do and does not, or null. `countCharacters` counts them as a reader does. */
export function faultInName(name: string, countCharacters: (text: string) => number): string | null {
  if (!VISIBLE.test(name)) return "have a visible character (or be left out, for the default name)";
  if (FORBIDDEN.test(name)) {
    return "have no control, line-breaking or direction-override character, and no lone surrogate";
  }
  if (name.length <= LONGEST_NAME) return null;
  if (name.length > MOST_UNITS) return `have at most ${LONGEST_NAME} characters (${MOST_UNITS} UTF-16 units)`;
  return countCharacters(name) > LONGEST_NAME ? `have at most ${LONGEST_NAME} characters` : null;
}

export function personName(number: number): string {
  return `Player ${number}`;
}

export function isDefaultName(name: string): boolean {
  return /^Player \d+$/.test(name);
}

export function defaultName(kinds: Kind[], seat: number): string {
  if (kinds[seat] === "human") return personName(seat + 1);
  return kinds.indexOf("computer") === kinds.lastIndexOf("computer")
    ? "The computer"
    : `Computer ${seat + 1}`;
}

/**
 * By seat, and then on through the bench. A name that looks like another gets its place in that list after it,
 * so no two results look alike.
 */
export function namesOf({ players, bench }: { players: NamedSeat[]; bench: { name: string }[] }): string[] {
  const names = [...players, ...bench].map(({ name }) => name ?? "Empty seat");
  const withNumber = (seat: number) => `${names[seat]} (${seat + 1})`;
  const seatByLook = new Map<string, number>();
  const numbered = new Set<number>();
  names.map(lookOf).forEach((look, seat) => {
    const twin = seatByLook.get(look);
    if (twin === undefined) seatByLook.set(look, seat);
    else numbered.add(twin).add(seat);
  });
  // Somebody may have typed "Mia (2)". The loop also visits the seats that it adds.
  for (const seat of numbered) {
    const twin = seatByLook.get(lookOf(withNumber(seat)));
    if (twin !== undefined) numbered.add(twin);
  }
  return names.map((name, seat) => (numbered.has(seat) ? withNumber(seat) : name));
}

/** Everybody whose name shows, seated or benched, each with that name as it is shown. */
export function listedIn<Seat extends NamedSeat, Benched extends { name: string }>(table: {
  players: Seat[];
  bench: Benched[];
}): ((Seat | Benched) & { name: string })[] {
  const names = namesOf(table);
  return [...table.players, ...table.bench].flatMap((person, index) =>
    isEmpty(person) ? [] : { ...person, name: names[index] ?? "" },
  );
}
