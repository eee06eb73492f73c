import "../support/shrinking";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lookOf } from "../../src/session/look";
import { namesOf } from "../../src/session/names";

const shown = (...names) =>
  namesOf({ players: names.map((name, seat) => ({ name, id: seat + 1 })), bench: [], standings: [] });

test.each([
  ["nothing", "Mia Lo", "Mia Lo"],
  ["a second space", "Mia Lo", "Mia  Lo"],
  ["a no-break space", "Mia Lo", "Mia\u00a0Lo"],
  ["a zero-width space", "Mia Lo", "Mia \u200bLo"],
  ["a hair space", "Mia", "Mi\u200aa"],
  ["a soft hyphen", "Mia", "Mi\u00ada"],
  ["a variation selector", "Mia", "Mia\ufe0f"],
  ["a Hangul filler", "Mia Lo", "Mia\u3164Lo"],
  ["an empty Braille cell", "Mia Lo", "Mia\u2800Lo"],
  ["a ligature", "Sofia", "So\ufb01a"],
  ["a full-width letter", "Mia", "\uff2dia"],
  ["Cyrillic letters", "Mia", "\u041c\u0456\u0430"],
  ["a Cyrillic letter with an accent", "Zo\u00eb", "Zo\u0451"],
  ["Greek letters", "Tom", "\u03a4\u03bfm"],
  ["a capital i", "Al", "AI"],
  ["an apostrophe", "O'Neil", "O\u2019Neil"],
])("names that differ by %s are numbered, and otherwise stay as typed", (_, one, other) => {
  expect(shown(one, "Bob", other)).toEqual([`${one} (1)`, "Bob", `${other} (3)`]);
});

test("names that a reader can tell apart get no number", () => {
  const names = ["Mia", "mia", "Mía", "Миа", "Mia (2)", "米娅", "👍", "👍🏿"];
  expect(shown(...names)).toEqual(names);
});

test("a name that was typed with a number is told from a numbered one", () => {
  expect(shown("Mia", "Mia", "Mia (2)")).toEqual(["Mia (1)", "Mia (2)", "Mia (2) (3)"]);
  expect(shown("Mia (3) (2)", "Mia  (3)", "Mia", "Mia")).toEqual([
    "Mia (3) (2) (1)",
    "Mia  (3) (2)",
    "Mia (3)",
    "Mia (4)",
  ]);
});

test("no two players of any table look alike", () => {
  const endings = fc.array(fc.constantFrom(" (1)", " (2)", "(3)", " (4)", "\u200b"), { maxLength: 2 });
  const name = endings.map((parts) => `Mia${parts.join("")}`);
  fc.assert(
    fc.property(fc.array(name, { maxLength: 6 }), (names) => {
      expect(new Set(shown(...names).map(lookOf)).size).toBe(names.length);
    }),
    { seed: 20261225, numRuns: 2000 },
  );
});

test("the number is the id, whatever the seat, and a person who is listed twice is not their own twin", () => {
  const [sam, other, ann] = [
    { id: 7, name: "Sam" },
    { id: 2, name: "Sam" },
    { id: 3, name: "Ann" },
  ];
  expect(namesOf({ players: [sam, ann], bench: [ann], standings: [other, ann] })).toEqual(["Sam (7)", "Ann"]);
});
