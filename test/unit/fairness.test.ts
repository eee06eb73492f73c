import { expect, test } from "vitest";
import { diceFrom, faceOf } from "../../src/fairness/dice";
import { commitmentTo, newSeed } from "../../src/fairness/seed";
import vectors from "../cases/fairness.json";

test.each(vectors)("test vector: $note", ({ seed, commitment, entropy, dice }) => {
  expect(commitmentTo(seed)).toBe(commitment);
  expect(dice.map(diceFrom(seed, entropy))).toEqual(dice);
});

test("of the 256 bytes, 42 give each face and 4 are skipped", () => {
  const counts = {};
  for (let byte = 0; byte < 256; byte++) counts[faceOf(byte)] = (counts[faceOf(byte)] ?? 0) + 1;
  expect(counts).toEqual({ 1: 42, 2: 42, 3: 42, 4: 42, 5: 42, 6: 42, null: 4 });
});

test("a seed is 64 lower-case hex characters, and fresh", () => {
  expect(newSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSeed()).not.toBe(newSeed());
});
