// Writes public/: everything that is served as a static asset.

import { readFileSync } from "node:fs";
import { PROBLEMS } from "../../src/api/problem";
import { GAMES, infoOf } from "../../src/games/registry";
import { outcomesCsv } from "./outcomes";
import { bundle, write } from "./output";

const STATIC = "src/web/static";

export async function buildPages(): Promise<void> {
  await bundle({
    entryPoints: {
      "assets/app": "src/web/main.tsx",
      "assets/reference": "src/web/reference/main.tsx",
      embed: "src/web/embed/element.ts",
    },
    outdir: "public",
    // Not modules: a sandboxed frame would need CORS to load those.
    format: "iife",
    // With the games' texts built in, a page is ready at once and a visit costs no Worker request.
    define: { GAME_INFO: JSON.stringify(GAMES.map(infoOf)) },
  });

  // One shell draws every page but the reference, going by its address.
  for (const name of ["index", "shell", "404"])
    write(`public/${name}.html`, readFileSync(`${STATIC}/shell.html`));
  for (const name of ["_headers", "_redirects", "favicon.svg"])
    write(`public/${name}`, readFileSync(`${STATIC}/${name}`));
  write(
    "public/docs.html",
    readFileSync(`${STATIC}/docs.html`, "utf8").replace("<!-- problems -->", problemList()),
  );
  for (const game of GAMES) write(`public/outcomes/${game.id}.csv`, outcomesCsv(game));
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
