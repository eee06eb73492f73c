import type { MoveName } from "../../../games/game";
import type { PlayerEvent } from "../events";

export const MOVE_PLURALS: Record<MoveName, string> = { roll: "rolls", guess: "guesses" };

/** A sentence in which players' names stay separate, so that they are never translated or reordered. */
export type Text = (string | NamePart)[];

interface NamePart {
  name: string;
  /** For a name that can be pressed to change it. */
  rename?: PlayerEvent | null;
}

/** A template tag: text`${nameList(names, seats)} won.` */
export function text(strings: TemplateStringsArray, ...values: (Text | string | number)[]): Text {
  return strings.flatMap((part, index) => {
    const value = values[index] ?? "";
    return [part, ...(Array.isArray(value) ? value : [`${value}`])].filter(Boolean);
  });
}

/** Those that there are, one after another. */
export function sentences(...parts: (Text | false | null)[]): Text {
  return parts
    .flatMap((part) => (part && part.length > 0 ? [part] : []))
    .flatMap((part, index) => (index > 0 ? [" ", ...part] : part));
}

/** The players in some seats, or all of them. More than three are counted. */
export function nameList(names: string[], seats = [...names.keys()]): Text {
  if (seats.length > 3) return [`${seats.length} players`];
  return seats.flatMap((seat, index) => {
    const name = { name: names[seat] ?? "" };
    return index === 0 ? [name] : [index < seats.length - 1 ? ", " : " and ", name];
  });
}

/** With a true minus sign. */
export function numberText(number: number): string {
  return number < 0 ? `−${-number}` : `${number}`;
}

export function changeText(points: number): string {
  return points >= 0 ? `+${points}` : numberText(points);
}

export function capitalised(word: string): string {
  return word.replace(/^./, (letter) => letter.toUpperCase());
}

const MOST_LISTED = 8;

/** "Ann 2, Bob 1", in the standings' order. A class's list is cut after the leaders. */
export function winsList(standings: (NamePart & { wins: number })[]): Text {
  // "Player 1 2" would not be understood.
  const gap = standings.some(({ name }) => /\d$/.test(name)) ? " has " : " ";
  const shown = standings
    .slice(0, MOST_LISTED)
    .flatMap(
      ({ name, rename, wins }, index) => text`${index > 0 ? ", " : ""}${[{ name, rename }]}${gap}${wins}`,
    );
  const rest = standings.slice(MOST_LISTED);
  return rest.length > 0 ? text`${shown}, and ${rest.length} more with up to ${rest[0]?.wins ?? 0}` : shown;
}
