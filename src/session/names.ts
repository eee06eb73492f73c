// What players may be called and how their names are shown, for the server and the page alike.

import type { Kind } from "../games/game";
import { isEmpty, type NamedSeat } from "./seats";

export const LONGEST_NAME = 40;
const MOST_UNITS = 600;

const FORBIDDEN = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
// U+2800, the empty Braille cell, counts as a symbol and shows nothing.
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{Cf}\p{M}\u2800]/u;

export function tidyName(name: string): string {
  return name.trim().normalize("NFC");
}

/** What a tidy name must do and does not, or null. */
export function faultInName(name: string): string | null {
  if (!VISIBLE.test(name)) return "have a visible character (or be left out, for the default name)";
  if (FORBIDDEN.test(name)) {
    return "have no control, line-breaking or direction-override character, and no lone surrogate";
  }
  if (name.length <= LONGEST_NAME) return null;
  if (name.length > MOST_UNITS) return `have at most ${LONGEST_NAME} characters (${MOST_UNITS} UTF-16 units)`;
  const { length } = [...new Intl.Segmenter().segment(name)];
  return length > LONGEST_NAME ? `have at most ${LONGEST_NAME} characters` : null;
}

export function personName(seat: number): string {
  return `Player ${seat + 1}`;
}

export function defaultName(kinds: Kind[], seat: number): string | null {
  if (kinds[seat] === "open") return null;
  if (kinds[seat] === "human") return personName(seat);
  return kinds.indexOf("computer") === kinds.lastIndexOf("computer")
    ? "The computer"
    : `Computer ${seat + 1}`;
}

/** By seat, with a number after a name that players share. */
export function namesOf(players: NamedSeat[]): string[] {
  const names = players.map((player) => player.name ?? (isEmpty(player) ? "Empty seat" : "Open seat"));
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}
