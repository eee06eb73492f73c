import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/registry";

const MAY_IMPORT = {
  cli: [],
  web: ["fairness"],
  "worker.ts": ["api", "store"],
  api: ["store", "session", "games", "fairness"],
  store: ["session", "games", "fairness"],
  session: ["games", "fairness"],
  games: [],
  fairness: [],
};

const sources = readdirSync("src", { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, layer: path.split(sep)[0], text: readFileSync(join("src", path), "utf8") }));

test("imports point down only", () => {
  const crossings = sources.flatMap(({ path, layer, text }) =>
    [...text.matchAll(/^(?:import|export) (type )?[^;]*?from "(\.[^"]+)";/gm)]
      .map(([, isType, target]) => ({ path, layer, isType, target: join(dirname(path), target).split(sep) }))
      .filter(({ target }) => target[0] !== layer && target.at(-1) !== "package.json"),
  );
  const isAllowed = ({ layer, isType, target }) =>
    MAY_IMPORT[layer].includes(target[0]) || (layer === "web" && isType && target.join("/") === "api/types");
  expect(crossings.length).toBeGreaterThan(20);
  expect(crossings.filter((crossing) => !isAllowed(crossing))).toEqual([]);
});

test("the pure layers import only zod and the hash library", () => {
  const pure = sources.filter(({ layer }) => ["session", "games", "fairness"].includes(layer));
  const packages = pure.flatMap(({ text }) =>
    [...text.matchAll(/from "([^."][^/"]*)/g)].map(([, name]) => name),
  );
  expect(new Set(packages)).toEqual(new Set(["zod", "@noble"]));
});

test("sessions and their storage name no game", () => {
  const generic = sources.filter(({ layer }) => ["session", "store"].includes(layer));
  expect(
    generic.filter(({ text }) => GAMES.some((game) => text.includes(game.id))).map(({ path }) => path),
  ).toEqual([]);
});
