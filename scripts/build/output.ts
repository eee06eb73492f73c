import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type BuildOptions, build } from "esbuild";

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
  for (const file of outputFiles) write(file.path, file.contents, mode);
  return outputFiles.map((file) => file.path);
}
