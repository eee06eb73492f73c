import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/registry";

const PURE = ["audit", "session", "games", "fairness"];
const MAY_IMPORT = {
  cli: ["api", ...PURE],
  web: ["api", ...PURE],
  local: ["worker", "api", "store", "session"],
  "worker.ts": ["api", "store"],
  api: ["store", "session", "games", "fairness"],
  store: ["session", "games", "fairness"],
  audit: ["session", "games", "fairness"],
  session: ["games", "fairness"],
  games: [],
  fairness: [],
};

const sources = readdirSync("src", { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, layer: path.split(sep)[0], text: readFileSync(join("src", path), "utf8") }));

test("imports point down only", () => {
  const crossings = sources.flatMap(({ path, layer, text }) =>
    [...text.matchAll(/^(?:import|export) [^;]*?from "(\.[^"]+)";/gm)]
      .map(([, target]) => ({ path, layer, target: join(dirname(path), target).split(sep) }))
      .filter(({ target }) => target[0] !== layer && target.at(-1) !== "package.json"),
  );
  expect(crossings.length).toBeGreaterThan(20);
  expect(crossings.filter(({ layer, target }) => !MAY_IMPORT[layer].includes(target[0]))).toEqual([]);
});

test("the page takes only helpers that hold no scoring rule", () => {
  const { metafile } = buildSync({
    entryPoints: ["src/web/main.tsx"],
    bundle: true,
    outdir: "unused",
    write: false,
    metafile: true,
  });
  const borrowed = Object.keys(metafile.inputs).filter(
    (path) => path.startsWith("src/") && !path.startsWith("src/web/"),
  );
  expect(borrowed.map((path) => path.slice("src/".length, -".ts".length)).sort()).toEqual([
    "api/pages/snippet",
    "audit/fairness-log",
    "audit/proofs",
    "fairness/dice",
    "fairness/hash",
    "fairness/seed",
    "games/dice",
    "games/length",
    "games/lists",
    "games/scores",
    "session/code",
    "session/endings",
    "session/fit",
    "session/look",
    "session/loopback",
    "session/names",
    "session/paths",
    "session/people",
    "session/permissions",
    "session/seats",
    "session/status",
    "session/turn",
  ]);
});

test("the pure layers import only zod and the hash library", () => {
  const pure = sources.filter(({ layer }) => PURE.includes(layer));
  const packages = pure.flatMap(({ text }) =>
    [...text.matchAll(/from "([^."][^/"]*)/g)].map(([, name]) => name),
  );
  expect(new Set(packages)).toEqual(new Set(["zod", "@noble"]));
});

test("only a game's rules and drawing know it, besides examples and the element's default", () => {
  const knowing = sources.filter(({ text }) => [...GAME_IDS, '"odd"'].some((word) => text.includes(word)));
  const others = knowing.map(({ path }) => path).filter((path) => !/^(games|web\/drawings|api)\//.test(path));
  expect(others).toEqual(["web/embed/element.ts"]);
});

test("the page's decisions do no I/O, and import no component", () => {
  const decisions = sources.filter(({ path }) => path.startsWith(join("web", "match")));
  const impure =
    /from "(preact|[./]*(client|ui|drawings|embed)\/)|\b(document|window|location|history)\.\w|Date\.now|Math\.random|setTimeout/;
  expect(decisions.length).toBeGreaterThan(10);
  expect(decisions.filter(({ text }) => impure.test(text)).map(({ path }) => path)).toEqual([]);
});
