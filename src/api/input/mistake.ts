import { Problem } from "../http/problem";

const QUOTED_UNITS = 40;

export type Fields = Record<string, unknown>;

export function mistake(detail: string, path: PropertyKey[] = []): Problem {
  return Problem.invalid([{ pointer: pointerTo(path), detail }]);
}

export function pointerTo(path: PropertyKey[]): string {
  return path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/** Input as an error shows it, kept short. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(shorten(value));
}

/** Cuts between characters as a reader counts them, so that no emoji is halved. */
function shorten(text: string): string {
  if (text.length <= QUOTED_UNITS) return text;
  const cut = new Intl.Segmenter().segment(text).containing(QUOTED_UNITS)?.index ?? 0;
  return `${text.slice(0, cut)}...`;
}
