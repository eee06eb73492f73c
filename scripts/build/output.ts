import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";

/** Browsers of mid-2022, which many schools still have. esbuild rewrites newer syntax for them, but adds no missing method. */
const OLDEST_BROWSERS = ["safari 15.6", "chrome 103", "firefox 102"];
export const BROWSER_TARGET = OLDEST_BROWSERS.map((browser) => browser.replace(" ", ""));

/** Leaves an unchanged file alone, so that a build does not disturb a server that is running. */
export function write(path: string, content: string | Uint8Array, mode = 0o644): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

/** Gives the paths of the files. */
export async function bundle(options: BuildOptions, mode?: number): Promise<string[]> {
  const { outputFiles } = await build({
    bundle: true,
    minify: true,
    target: "es2022",
    ...options,
    write: false,
  });
  for (const { path, contents } of outputFiles)
    write(path, path.endsWith(".css") ? forOldBrowsers(path, contents) : contents, mode);
  return outputFiles.map((file) => file.path);
}

/** esbuild cannot rewrite `light-dark()`. */
function forOldBrowsers(filename: string, code: Uint8Array): Uint8Array {
  return transform({ filename, code, minify: true, targets: browserslistToTargets(OLDEST_BROWSERS) }).code;
}
