import { Problem } from "../problem";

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
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
}

export function listOf(words: readonly string[], conjunction: "and" | "or"): string {
  return words.length > 1
    ? `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`
    : words.join("");
}
