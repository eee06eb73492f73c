// Kinds of field, each forgiving how people write it. The OpenAPI document shows the clean form.

import * as z from "zod";
import { listOf } from "../../games/scores";
import { faultInName, LONGEST_NAME, MOST_UNITS, tidyName } from "../../session/names";
import { knownFields } from "./validate";

export function strict<Shape extends z.ZodRawShape>(shape: Shape, hint = "") {
  return z.strictObject(shape, knownFields(shape) + hint);
}

/** `Run For It`, `run_for_it` and ` RUN-FOR-IT ` are one word. */
function tidyWord(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
}

export function oneOf<const Word extends string>(words: readonly Word[], hint = "") {
  return z.preprocess(
    (value) => (typeof value === "string" ? tidyWord(value) : value),
    z.enum(words, `be ${listOf(words, "or")}${hint}`),
  );
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER, hint = "") {
  const range = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
  const error = { error: `be a whole number${range}${hint}`, abort: true };
  return z.preprocess(
    (value) => (typeof value === "string" && /^\s*\+?\d+\s*$/.test(value) ? Number(value) : value),
    z.int(error).min(min, error).max(max, error),
  );
}

/** A form has only text, and a ticked box sends `on`. */
export const trueOrFalse = z.preprocess(
  (value) => (typeof value === "string" ? (z.stringbool().safeParse(value.trim()).data ?? value) : value),
  z.boolean("be true or false"),
);

/** One value is a list of one, which is all that a form can say. */
export function listField<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

export const nameSchema = z
  .string("be a name, as text")
  .overwrite(tidyName)
  .superRefine((name, context) => {
    const fault = faultInName(name, (text) => [...new Intl.Segmenter().segment(text)].length);
    if (fault) context.addIssue({ code: "custom", message: fault });
  })
  .meta({
    description: `A name has 1 to ${LONGEST_NAME} characters as a reader counts them (at most ${MOST_UNITS} UTF-16 units), in any script, including emoji. The server trims it and normalises it to NFC. It must have a visible character, and no control, line-breaking or direction-override character or lone surrogate.`,
    examples: ["Jack"],
  });

/** Text of a fixed form. `form` says what it must be. */
export function matching(pattern: RegExp, form: string) {
  return z.string(form).regex(pattern, form);
}

const DICE_FORM = "be faces from 1 to 6, such as 3,2";

/** JSON may give a roll as a number, or as a list of faces. */
function diceAsText(value: unknown): unknown {
  const parts = [value].flat();
  return parts.every((part) => typeof part === "number" || typeof part === "string")
    ? parts.join(",")
    : value;
}

/** Separated by commas, spaces or semicolons, in brackets, or run together. */
export const diceSchema = z.preprocess(diceAsText, z.string(DICE_FORM)).transform((text, context) => {
  const bare = text
    .trim()
    .replace(/^\[(.*)\]$|^\((.*)\)$|^\{(.*)\}$/s, "$1$2$3")
    .trim();
  const faces = /^\d+$/.test(bare) ? [...bare] : bare.split(/\s*[,;]\s*|\s+/);
  if (!faces.every((face) => /^[1-6]$/.test(face))) context.addIssue(DICE_FORM);
  return faces.map(Number);
});

/** At most `most` rolls. A list of bare faces is one roll, which is how a form's `dice=[2,5]` arrives. */
export function rollsField(most: number) {
  const isFace = (item: unknown) => typeof item === "number" && item < 10;
  return z.preprocess((value, context) => {
    if (value === undefined) return value;
    const isOneRoll = !Array.isArray(value) || (value.length > 0 && value.every(isFace));
    if (isOneRoll) return [value];
    // Before the rolls are read, so that a list that is too long costs nothing.
    if (value.length > most) context.addIssue(`have at most ${most} rolls, and it has ${value.length}`);
    return value;
  }, z.array(diceSchema, "list the rolls, such as 32 and 24").min(1, "have at least one roll").max(most));
}
