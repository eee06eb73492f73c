import { expect, test } from "vitest";
import { sha256Hex } from "../../src/fairness/hash";
import { codeFrom, readCode } from "../../src/session/code";

test.each([
  "KMPT-XRWB",
  "kmptxrwb",
  " kmpt xrwb\n",
  "Kmpt–Xrwb.",
  "k m p t_x r w b",
  "ＫＭＰＴ－ＸＲＷＢ",
  "KMPT\u200bXRWB",
])("%j is read as a code", (typed) => expect(readCode(typed)).toBe("KMPT-XRWB"));

test.each(["", "KMPT-XRW", "KMPT-XRWBB", "KMPT-XRWA", "KMPT-XRW8", "KMPT1XRWB", "KMPTéXRWB"])(
  "%j is no code",
  (typed) => {
    expect(readCode(typed)).toBeNull();
  },
);

test("a new code reads as itself, and every letter comes up in every place", () => {
  const codes = Array.from({ length: 1000 }, (_, index) => codeFrom(sha256Hex(`${index}`)));
  expect(codes.map(readCode)).toEqual(codes);
  const variety = [...codes[0]].map((_, place) => new Set(codes.map((code) => code[place])).size);
  expect(variety).toEqual([20, 20, 20, 20, 1, 20, 20, 20, 20]);
});
