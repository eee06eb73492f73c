// What a reader sees of a name.

// A gap can be too thin to see, and a "blank" letter as wide as a space, so no gap counts.
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Z}\u2800]/gu;

// Each letter of the first text looks like the one at its place in the second.
const CYRILLIC = ["АВЕЅІЈКМНОРСТУХаеѕіјорсухһӏ", "ABESlJKMHOPCTYXaesijopcyxhl"] as const;
const GREEK = ["ΑΒΕΖΗΙΚΜΝΟΡΤΥΧιονρ", "ABEZHlKMNOPTYXiovp"] as const;
const OTHERS = ["I‘’ʼ‐–", "l'''--"] as const;

const TWINS = new Map(
  [CYRILLIC, GREEK, OTHERS].flatMap(([from, to]) => [...from].map((letter, at) => [letter, to.charAt(at)])),
);
const HAS_TWIN = new RegExp(`[${[...TWINS.keys()].join("")}]`, "g");

/** The same text for names that look alike. It is for comparing, not for showing. */
export function lookOf(name: string): string {
  // Decomposed, so that a letter's twin is found under its accent too.
  return name
    .normalize("NFKD")
    .replace(UNSEEN, "")
    .replace(HAS_TWIN, (letter) => TWINS.get(letter) ?? letter);
}
