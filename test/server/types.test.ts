// Every test that runs TypeScript's checker. It is slow to start, so they share one file.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";
import { expect, test } from "vitest";
import { typeErrors } from "../support/compiler";
import { blockIn } from "../support/docs";
import { fetchAlone } from "../support/fetch";
import { newFolder } from "../support/server";
import { server } from "../support/shared-server";

/** Type-checks a site that has only these files and packages, and gives each error's place. */
function errorsIn(files, packages, options) {
  const folder = newFolder();
  // A copy, since from its real place the package would find this project's React.
  for (const file of ["package.json", "public/embed.d.ts"])
    cpSync(file, join(folder, "node_modules/dicecup", file));
  for (const name of packages) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link);
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    module: "preserve",
    target: "es2022",
    ...options,
  };
  const all = { ...files, "tsconfig.json": JSON.stringify({ compilerOptions }) };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return typeErrors(join(folder, "tsconfig.json")).map(({ place }) => place);
}

test.for([
  ["react", "@types/react"],
  ["preact", "preact"],
])("the docs' component passes the type check in %s, and wrong attributes do not", ([library, types]) => {
  const wrong = ['game="yahtzee"', 'theme="blue"', 'rounds="many"', "ondice-end={(e) => e.detail.token}"];
  const files = {
    "game.tsx": blockIn("docs/embedding.md", "tsx"),
    "wrong.tsx": wrong.map((attribute) => `<dice-game ${attribute} />;`).join("\n"),
  };
  expect(errorsIn(files, [types], { jsx: "react-jsx", jsxImportSource: library })).toEqual(
    wrong.map((_, index) => `wrong.tsx(${index + 1})`),
  );
});

test("the types that the server gives need no framework, and fit a real Session", async () => {
  const reply = await fetchAlone(`${server.origin}/embed.d.ts`);
  expect(reply.headers.get("content-type")).toBe("text/plain; charset=utf-8");
  const game = await server.create({ game: "run-for-it" });
  await game.post("roll");
  const site = `const game = document.createElement("dice-game");
    game.rounds = 3;
    game.theme = "blue";
    addEventListener("dice-end", ({ detail }) => { detail = ${JSON.stringify(await game.read())}; });`;
  expect(errorsIn({ "embed.d.ts": await reply.text(), "site.ts": site }, [])).toEqual(["site.ts(3)"]);
});

test("the docs' client, generated from the OpenAPI document, passes the type check and plays a round", async () => {
  const [folder, document] = [newFolder(), (await server.call("GET", "/openapi.json")).json];
  writeFileSync(join(folder, "api.d.ts"), astToString(await openapiTS(document)));
  writeFileSync(
    join(folder, "bot.mts"),
    blockIn("docs/typescript.md", "ts").replace("http://127.0.0.1:8787", server.origin),
  );
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const compilerOptions = { strict: true, skipLibCheck: true, module: "nodenext", types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect(typeErrors(join(folder, "tsconfig.json"))).toEqual([]);
  expect(
    execFileSync(process.execPath, ["--import", "tsx", "bot.mts"], { cwd: folder, encoding: "utf8" }),
  ).toMatch(/^A run of \d\n$/);
});

/** The errors of a mistake that is made in memory, over the real source. */
function errorsAfterEdit(project, file, [before, after]) {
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
  expect(errorsAfterEdit("tsconfig.json", file, edit)).toMatch(
    /'string' is not assignable to type '.*\{ outcomes/,
  );
});

test("every game must have a drawing, and one for its own rolls", () => {
  const file = "src/web/drawings/index.tsx";
  const errors = (edit) => errorsAfterEdit("src/web/tsconfig.json", file, edit);
  expect(errors(['"run-for-it-family": runForItFamily,', ""])).toMatch(/'"run-for-it-family"' is missing/);
  expect(errors(['"dice-duel": diceDuel', '"dice-duel": oddOrEven'])).toMatch(
    /is not assignable to type 'Drawing/,
  );
});
