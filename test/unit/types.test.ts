// Each mistake here once compiled. They are made in memory, over the real source.

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

function errorsIn(project, file, edits) {
  const { config } = ts.readConfigFile(project, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve(dirname(project)));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => {
    const text = readFileSync(path, "utf8");
    const [before, after] =
      Object.entries(edits).find(([edited]) => resolve(edited) === resolve(path))?.[1] ?? [];
    if (before) expect(text).toContain(before);
    return before ? text.replace(before, after) : text;
  };
  const program = ts.createProgram([file], options, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "))
    .join("\n");
}

test("a handler must give what its reply's schema says", () => {
  const file = "src/api/routes/engine.ts";
  const edit = ["json: oddsOf(gameInPath(call.params))", 'json: "nonsense"'];
  expect(errorsIn("tsconfig.json", file, { [file]: edit })).toMatch(
    /'string' is not assignable to type '.*\{ outcomes/,
  );
});

test("every game must have a drawing, and one for its own rolls", () => {
  const file = "src/web/drawings/index.tsx";
  const errors = (edit) => errorsIn("src/web/tsconfig.json", file, { [file]: edit });
  expect(errors(['"run-for-it-family": runForItFamily,', ""])).toMatch(/'"run-for-it-family"' is missing/);
  expect(errors(['"dice-duel": diceDuel', '"dice-duel": oddOrEven'])).toMatch(
    /is not assignable to type 'Drawing/,
  );
});
