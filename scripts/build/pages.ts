// Writes the built files of public/, beside the hand-written ones.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { version } from "../../package.json";
import { PROBLEMS } from "../../src/api/http/problem";
import { describeApi } from "../../src/api/openapi/document";
import { OPERATIONS } from "../../src/api/routes";
import { OPENAPI_FILE } from "../../src/api/routes/about";
import { oddsOf } from "../../src/games/odds";
import { factsOf, GAMES } from "../../src/games/registry";
import { outcomesCsv } from "./outcomes";
import { bundle, write } from "./output";

export async function buildPages(): Promise<void> {
  const app = await bundle({
    entryPoints: [
      { in: "src/web/main.tsx", out: "app" },
      { in: "src/web/styles/app.css", out: "app" },
      { in: "src/web/styles/extras.css", out: "extras" },
    ],
    outdir: "public/assets",
    format: "esm",
    splitting: true,
    charset: "utf8",
    // Named by content, so that a page from before a deploy never loads a part from after it.
    chunkNames: "part-[hash]",
    define: {
      GAME_FACTS: jsonLiteral(GAMES.map(factsOf)),
      GAME_RULES: jsonLiteral(
        Object.fromEntries(GAMES.map((game) => [game.id, { rules: game.rules, odds: oddsOf(game) }])),
      ),
    },
  });
  for (const name of readdirSync("public/assets").filter((file) => file.startsWith("part-"))) {
    if (!app.includes(resolve("public/assets", name))) rmSync(`public/assets/${name}`);
  }
  await bundle({
    entryPoints: { "assets/reference": "src/web/reference/main.tsx", embed: "src/web/embed/element.ts" },
    outdir: "public",
    format: "iife",
  });

  // One shell draws every page but the reference, going by its address.
  for (const name of ["shell", "404"]) write(`public/${name}.html`, readFileSync("public/index.html"));
  write(
    "public/docs.html",
    readFileSync("src/web/reference/docs.html", "utf8").replace("<!-- problems -->", problemList()),
  );
  write(`public${OPENAPI_FILE}`, JSON.stringify(describeApi(OPERATIONS, version)));
  for (const game of GAMES) write(`public/outcomes/${game.id}.csv`, outcomesCsv(game));
}

/** As a string, which esbuild puts where it is used. An object would go into a part that every page loads. */
function jsonLiteral(value: unknown): string {
  return JSON.stringify(JSON.stringify(value));
}

/** Where each problem's `type` leads. */
function problemList(): string {
  const html = (text: string) => text.replaceAll("<", "&lt;").replace(/`(.+?)`/g, "<code>$1</code>");
  return Object.entries(PROBLEMS)
    .map(
      ([code, { status, meaning }]) =>
        `<div id="${code}"><dt>${status} <code>${code}</code></dt><dd>${html(meaning)}</dd></div>`,
    )
    .join("\n");
}
