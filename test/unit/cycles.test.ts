import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** Every way to name a module: `from "x"`, `import "x"` and `import("x")`, for values or for types. */
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]*)["'`]/g;
const ENDINGS = [".ts", ".tsx", ".d.ts", "/index.ts", "/index.tsx", ""];

const specifiersIn = (text) => [...text.matchAll(RELATIVE_IMPORT)].map(([, specifier]) => specifier);

function importsOf(file) {
  return specifiersIn(readFileSync(file, "utf8")).map((specifier) => {
    const target = ENDINGS.map((ending) => join(dirname(file), specifier + ending)).find(existsSync);
    // Skipping it could hide a cycle.
    if (!target) throw new Error(`${file} imports ${specifier}, which was not found`);
    return target;
  });
}

/** At least one cycle from each group of files that import one another. */
function cyclesIn(graph) {
  const cycles = [];
  const done = new Set();
  function walk(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
    else if (!done.has(file)) {
      for (const target of new Set(graph[file])) walk(target, [...path, file]);
      done.add(file);
    }
  }
  for (const file of Object.keys(graph)) walk(file, []);
  return cycles;
}

test("src/ has no import cycle", () => {
  const files = readdirSync("src", { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => join("src", path));
  const graph = Object.fromEntries(files.map((file) => [file, importsOf(file)]));
  expect(graph[join("src", "worker.ts")]).toContain(join("src", "api", "app.ts"));
  expect(cyclesIn(graph)).toEqual([]);
});

test("the check sees every kind of import, and tells a cycle from a shared import", () => {
  const source = `import type { A } from "./a"; export * from "../b"; import "./c"; import { z } from "zod";
    const d = await import("./d"); type E = typeof import("./e");`;
  expect(specifiersIn(source)).toEqual(["./a", "../b", "./c", "./d", "./e"]);
  expect(cyclesIn({ a: ["b", "c"], b: ["d"], c: ["d"] })).toEqual([]);
  expect(cyclesIn({ a: ["b"], b: ["c"], c: ["d"], d: ["b"] })).toEqual(["b -> c -> d -> b"]);
});
