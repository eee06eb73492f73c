// What players may be called and how their names are shown, for the server and the page alike.

import type { Kind } from "../games/game";
import { lookOf } from "./look";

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

type Named = readonly { id: number | null; name: string | null }[];
type Everybody = Record<"players" | "bench" | "standings", Named>;

/** The name as it was typed, which the label may add to. */
export function storedNameOf({ players, bench, standings }: Everybody, id: number): string | null {
  return [...players, ...bench, ...standings].find((person) => person.id === id)?.name ?? null;
}

/**
 * By id, the name to show for everybody who is seated, benched or in the standings, in that order.
 * A name that looks like another gets its id after it, so no two look alike.
 */
export function labelsOf({ players, bench, standings }: Everybody): Map<number, string> {
  const labels = new Map<number, string>();
  for (const { id, name } of [...players, ...bench, ...standings]) if (id && name) labels.set(id, name);
  const withId = (id: number) => `${labels.get(id)} (${id})`;
  const idByLook = new Map<string, number>();
  const numbered = new Set<number>();
  for (const [id, name] of labels) {
    const look = lookOf(name);
    const twin = idByLook.get(look);
    if (twin === undefined) idByLook.set(look, id);
    else numbered.add(twin).add(id);
  }
  // Somebody may have typed "Mia (2)". The loop also visits the ids that it adds.
  for (const id of numbered) {
    const twin = idByLook.get(lookOf(withId(id)));
    if (twin !== undefined) numbered.add(twin);
  }
  for (const id of numbered) labels.set(id, withId(id));
  return labels;
}

/** The labels of some of those people, by default of each seat. */
export function namesOf(table: Everybody, people: Named = table.players): string[] {
  const labels = labelsOf(table);
  return people.map(({ id }) => labels.get(id ?? 0) ?? "Empty seat");
}
