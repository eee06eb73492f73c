// Bounds what a stranger's record can cost. It counts on the text, since parsing is what takes the memory.

import { ROUND_LIMIT } from "../games/length";

/**
 * None is below what the largest game gives: 21 million bytes, 10,000 rounds and noted turns,
 * 370,000 objects and lists, 760,000 fields and 2 million values.
 */
const LIMITS = {
  bytes: 32_000_000,
  rounds: ROUND_LIMIT,
  "noted turns": 100_000,
  "objects and lists": 500_000,
  fields: 1_000_000,
  values: 3_000_000,
  "values in one round or list": 10_000,
  "characters in one text": 10_000,
};

type Measure = keyof typeof LIMITS;

/** A record is at depth 1. Its session, its list of rounds and its notes are at 2, and one round is at 3. */
const PART_DEPTH = 2;

const limitText = (measure: Measure) => `${LIMITS[measure].toLocaleString("en-US")} ${measure}`;

export const LIMIT_TEXTS = (Object.keys(LIMITS) as Measure[]).map(limitText);

export class TooLarge extends Error {}

export function checkLimit(measure: Measure, count: number): void {
  if (count <= LIMITS[measure]) return;
  throw new TooLarge(`That is larger than any game's record. The limit is ${limitText(measure)}.`);
}

/** The size of one record so far, which may come in many replies. Its methods throw once past a limit. */
export class RecordSize {
  readonly #counts = new Map<Measure, number>();

  async read(chunks: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<Uint8Array> {
    const kept: Uint8Array[] = [];
    for await (const chunk of chunks) {
      this.#add("bytes", chunk.length);
      kept.push(chunk);
    }
    return Buffer.concat(kept);
  }

  /** `outerDepth` is 1 for a text that holds only a part of a record. Bad JSON is left for the parser to refuse. */
  count(json: string, outerDepth = 0): void {
    let depth = outerDepth;
    let isInRounds = false;
    let valuesInRound = 0;
    for (let at = 0; at < json.length; at++) {
      const mark = json[at];
      if (mark === '"') at = endOfText(json, at);
      else if (mark === "]" || mark === "}") depth--;
      else if (mark === ":") {
        this.#add("fields");
        if (depth <= PART_DEPTH) this.#add("noted turns");
      } else if (mark === "[" || mark === "{" || mark === ",") {
        // Each of these marks comes before a value.
        this.#add("values");
        if (mark !== ",") {
          this.#add("objects and lists");
          if (++depth === PART_DEPTH) isInRounds = mark === "[";
        }
        if (depth === PART_DEPTH && isInRounds) this.#add("rounds");
        valuesInRound = depth > PART_DEPTH ? valuesInRound + 1 : 0;
        checkLimit("values in one round or list", valuesInRound);
      }
    }
  }

  #add(measure: Measure, more = 1): void {
    const count = (this.#counts.get(measure) ?? 0) + more;
    this.#counts.set(measure, count);
    checkLimit(measure, count);
  }
}

function endOfText(json: string, start: number): number {
  let at = start + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  checkLimit("characters in one text", at - start - 1);
  return at;
}
