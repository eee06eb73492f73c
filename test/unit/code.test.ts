import { expect, test } from "vitest";
import { sha256Hex } from "../../src/fairness/hash";
import { drawCode, readCode } from "../../src/session/code";
import { pathsIn } from "../../src/web/address";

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

test("a new code reads as itself and is not rude, and every letter comes up in every place", () => {
  let draws = 0;
  const codes = Array.from({ length: 5000 }, () => drawCode(() => sha256Hex(`${draws++}`)));
  expect(codes.map(readCode)).toEqual(codes);
  expect(draws).toBeGreaterThan(codes.length);
  expect(codes.filter((code) => /KKK|XXX|FCK|WTF|NGR/.test(code.replace("-", "")))).toEqual([]);
  const variety = [...codes[0]].map((_, place) => new Set(codes.map((code) => code[place])).size);
  expect(variety).toEqual([20, 20, 20, 20, 1, 20, 20, 20, 20]);
});

test("a rude code that was issued earlier still reads", () =>
  expect(readCode("kkkw tfbb")).toBe("KKKW-TFBB"));

test.each([
  ["kmpt xrwb", "/j/KMPT-XRWB"],
  ["The code is KMPT-XRWB, see you!", "/j/KMPT-XRWB"],
  ["the code is KMPT XRWB", "/j/KMPT-XRWB"],
  ["hmmm, try kmpt xrwb", "/j/KMPT-XRWB"],
  ["Code:\n“KMPT–XRWB”\npls", "/j/KMPT-XRWB"],
  ["it's K M P T X R W B", "/j/KMPT-XRWB"],
  ["代码是ＫＭＰＴ　ＸＲＷＢ。", "/j/KMPT-XRWB"],
  ["the code is coming", null],
  ["HTTPS://DICE.TEST/J/KMPT XRWB", "/j/KMPT-XRWB"],
  ["Join us: https://dice.test/j/KMPT-XRWB. We start at 8", "/j/KMPT-XRWB"],
  ["https://dice.test/j/KMPT-XRWB?utm_source=chat", "/j/KMPT-XRWB"],
  ["Watch https://dice.test/s/a1 now", "/s/a1"],
  ["dice.test/s/a1#token=b2&lobby=KMPT-XRWB is mine", "/s/a1#token=b2&lobby=KMPT-XRWB"],
  ["https://dice.test/play/dice-duel?rounds=3", "/play/dice-duel?rounds=3"],
  ["Watch at https://dice.test/s/a1 or play with HLQS-GQXR", "/j/HLQS-GQXR"],
  ["Watch at dice.test/s/a1 or play at https://dice.test/j/HLQS-GQXR", "/j/HLQS-GQXR"],
  ["hlqs gqxr, or watch at https://www.dice.test/s/a1", "/j/HLQS-GQXR"],
  ["https://dice.test/s/a1,HLQS-GQXR", "/j/HLQS-GQXR"],
  ["code is hlqs-gqxr xxxx", "/j/HLQS-GQXR"],
  ["code-HLQS-GQXR", "/j/HLQS-GQXR"],
  ["HLQS-GQXR, that is hlqs gqxr", "/j/HLQS-GQXR"],
  ["KMPT-XRW0", null],
  ["https://dice.test/", null],
])("%j in the code field leads to %s", (pasted, path) => expect(pathsIn(pasted)).toEqual(path ? [path] : []));

test.each(["code is hlqs gqxr xxxx", "hmmm hlqs gqxr", "not KMPT-XRWB but hlqs gqxr"])(
  "%j could be two codes, and neither is preferred",
  (pasted) => expect(pathsIn(pasted)).toEqual([expect.any(String), expect.any(String)]),
);
