// Writes the built files of public/, beside the hand-written ones.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { version } from "../../package.json";
import { PROBLEMS } from "../../src/api/http/problem";
import { describeApi } from "../../src/api/openapi/document";
import { OPERATIONS } from "../../src/api/routes";
import { OPENAPI_FILE } from "../../src/api/routes/about";
import { factsOf, GAMES } from "../../src/games/registry";
import { elementTypes } from "./element-types";
import { outcomesCsv } from "./outcomes";
import { BROWSER_TARGET, bundle, write } from "./output";

export async function buildPages(): Promise<void> {
  // Named by content, so that a browser may keep them for good and never mixes the files of two releases.
  const hashed = {
    outdir: "public/assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    target: BROWSER_TARGET,
  };
  const assets = [
    ...(await bundle({
      ...hashed,
      entryPoints: { app: "src/web/main.tsx" },
      format: "esm",
      splitting: true,
      charset: "utf8",
      // As a string, because esbuild would move an object into a file of its own.
      define: { GAME_FACTS: JSON.stringify(JSON.stringify(GAMES.map(factsOf))) },
    })),
    ...(await bundle({
      ...hashed,
      entryPoints: { reference: "src/web/reference/main.tsx" },
      format: "iife",
    })),
  ].map((path) => basename(path));
  for (const name of readdirSync("public/assets")) {
    if (/\.(js|css)$/.test(name) && !assets.includes(name)) rmSync(`public/assets/${name}`);
  }
  await bundle({
    entryPoints: { embed: "src/web/embed/element.ts" },
    outdir: "public",
    format: "iife",
    target: BROWSER_TARGET,
  });

  // One shell draws every page but the reference, going by its address.
  const shell = withHashes(readFileSync("src/web/shell.html", "utf8"), assets);
  for (const name of ["index", "shell", "404"]) write(`public/${name}.html`, shell);
  const reference = withHashes(readFileSync("src/web/reference/docs.html", "utf8"), assets);
  write("public/docs.html", reference.replace("<!-- problems -->", problemList()));
  const openApiJson = JSON.stringify(describeApi(OPERATIONS, version));
  write(`public${OPENAPI_FILE}`, openApiJson);
  write("public/embed.d.ts", await elementTypes(openApiJson));
  for (const game of GAMES) write(`public/outcomes/${game.id}.csv`, outcomesCsv(game));
}

/** Turns /assets/app.js into /assets/app-HASH.js. */
function withHashes(html: string, assets: string[]): string {
  return html.replace(/(?<=\/assets\/)(\w+)(\.\w+)/g, (plain, name, extension) => {
    const built = assets.find((asset) => asset.startsWith(`${name}-`) && asset.endsWith(extension));
    if (!built) throw new Error(`The build made no ${plain}`);
    return built;
  });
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
