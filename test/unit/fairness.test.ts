import { expect, test } from "vitest";
import { diceFrom, faceOf } from "../../src/fairness/dice";
import { faultIn } from "../../src/fairness/proof";
import { commitmentTo, newSeed } from "../../src/fairness/seed";
import vectors from "../cases/fairness.json";

test.each(vectors)("test vector: $note", ({ seed, commitment, entropy, dice }) => {
  expect(commitmentTo(seed)).toBe(commitment);
  expect(dice.map(diceFrom(seed, entropy))).toEqual(dice);
  expect(faultIn({ seed, commitment, entropy }, dice)).toBeNull();
});

test("of the 256 bytes, 42 give each face and 4 are skipped", () => {
  const counts = {};
  for (let byte = 0; byte < 256; byte++) counts[faceOf(byte)] = (counts[faceOf(byte)] ?? 0) + 1;
  expect(counts).toEqual({ 1: 42, 2: 42, 3: 42, 4: 42, 5: 42, 6: 42, null: 4 });
});

test("a changed seed, entropy or die is found", () => {
  const [proof, other] = vectors;
  expect(faultIn({ ...proof, seed: other.seed }, proof.dice)).toBe("seed");
  expect(faultIn({ ...proof, entropy: ["x"] }, proof.dice)).toBe("dice");
  expect(faultIn(proof, proof.dice.with(5, 2))).toBe("dice");
});

test("a seed is 64 lower-case hex characters, and fresh", () => {
  expect(newSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSeed()).not.toBe(newSeed());
});
