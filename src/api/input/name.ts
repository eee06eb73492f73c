import * as z from "zod";

const MOST_CHARACTERS = 40;
const MOST_UNITS = 600;

const FORBIDDEN = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
// U+2800, the empty Braille cell, counts as a symbol and shows nothing.
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{Cf}\p{M}\u2800]/u;

function isShort(name: string): boolean {
  if (name.length <= MOST_CHARACTERS) return true;
  return name.length <= MOST_UNITS && [...new Intl.Segmenter().segment(name)].length <= MOST_CHARACTERS;
}

export const nameSchema = z
  .string("be a name, as text")
  .trim()
  .normalize("NFC")
  .refine((name) => VISIBLE.test(name), "have a visible character (or be left out, for the default name)")
  .refine(
    (name) => !FORBIDDEN.test(name),
    "have no control, line-breaking or direction-override character, and no lone surrogate",
  )
  .refine(isShort, `have at most ${MOST_CHARACTERS} characters (${MOST_UNITS} UTF-16 units)`)
  .meta({ description: `1 to ${MOST_CHARACTERS} characters of any script.`, examples: ["Jack"] });
