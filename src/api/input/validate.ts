import type * as z from "zod";
import { listOf } from "../../games/scores";
import { type FieldError, Problem } from "../http/problem";
import { type Fields, pointerTo, quote } from "./mistake";

const MOST_ERRORS = 10;

/** Each schema's message says what the field must be. This adds which field it is, and what came. */
export function validate<T>(schema: z.ZodType<T>, fields: Fields): T {
  const result = schema.safeParse(fields);
  if (result.success) return result.data;
  const errors = result.error.issues.flatMap((issue) => describe(issue, [], fields));
  throw Problem.invalid(errors.slice(0, MOST_ERRORS));
}

/** For a strict object: the message that goes with an unknown field. */
export function knownFields(shape: object): string {
  const names = Object.keys(shape).map((name) => `\`${name}\``);
  return names.length > 0 ? `Use only ${listOf(names, "and")}` : "This request takes no fields";
}

function describe(issue: z.core.$ZodIssue, parent: PropertyKey[], fields: Fields): FieldError[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      pointer: pointerTo([...path, key]),
      detail: `Unknown field ${quote(key)}. ${issue.message}.`,
    }));
  }
  if (issue.code === "invalid_union") {
    // In a union, the member of the same type as the input has the most useful error.
    const nearest = issue.errors.find((branch) => !branch.some(isWrongType));
    if (nearest) return nearest.flatMap((inner) => describe(inner, path, fields));
  }
  const name = `\`${path.join(".")}\``;
  const given = valueAt(fields, path);
  const found = given === undefined ? "is missing" : `is ${quote(given)}`;
  return [{ pointer: pointerTo(path), detail: `${name} ${found}, but must ${issue.message}.` }];
}

function isWrongType(issue: z.core.$ZodIssue): boolean {
  return issue.code === "invalid_type" && issue.path.length === 0;
}

function valueAt(value: unknown, [key, ...rest]: PropertyKey[]): unknown {
  if (key === undefined || typeof value !== "object" || value === null) return value;
  // A single value stands for a list of one.
  if (key === 0 && !Array.isArray(value)) return valueAt(value, rest);
  return valueAt(Reflect.get(value, key), rest);
}
