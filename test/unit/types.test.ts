// Each mistake here once compiled. They are made in memory, over the real source.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { typeErrors } from "../support/compiler";

function errorsIn(project, file, [before, after]) {
  expect(readFileSync(file, "utf8")).toContain(before);
  const read = (path) => {
    const text = readFileSync(path, "utf8");
    return resolve(path) === resolve(file) ? text.replace(before, after) : text;
  };
  return typeErrors(project, { only: file, read })
    .map(({ message }) => message)
    .join("\n");
}

test("a handler must give what its reply's schema says", () => {
  const file = "src/api/routes/engine.ts";
  const edit = ["json: oddsOf(gameInPath(call.params))", 'json: "nonsense"'];
  expect(errorsIn("tsconfig.json", file, edit)).toMatch(/'string' is not assignable to type '.*\{ outcomes/);
});

test("every game must have a drawing, and one for its own rolls", () => {
  const file = "src/web/drawings/index.tsx";
  const errors = (edit) => errorsIn("src/web/tsconfig.json", file, edit);
  expect(errors(['"run-for-it-family": runForItFamily,', ""])).toMatch(/'"run-for-it-family"' is missing/);
  expect(errors(['"dice-duel": diceDuel', '"dice-duel": oddOrEven'])).toMatch(
    /is not assignable to type 'Drawing/,
  );
});
