// The last release, built from git, for tests of what happens across a deploy.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const RELEASED_COMMIT = "148a920";
const CACHE = resolve("node_modules/.cache/dicecup-releases");

/** Holds the release's `dist/` and `public/`. Only a checkout's first call builds it. */
export function releaseFolder() {
  const folder = join(CACHE, RELEASED_COMMIT);
  if (existsSync(folder)) return folder;
  // Built outside the cache, because esbuild ignores a tsconfig.json under node_modules.
  const source = mkdtempSync(join(tmpdir(), "dicecup-release-"));
  try {
    buildIn(source);
    publish(source, folder);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
  return folder;
}

/** For `startServer({ command })`. */
export function releaseCommand() {
  return [process.execPath, join(releaseFolder(), "dist/cli.js")];
}

function buildIn(source) {
  const archive = join(source, "source.tar");
  execFileSync("git", ["archive", "--output", archive, RELEASED_COMMIT]);
  execFileSync("tar", ["-xf", archive], { cwd: source });
  symlinkSync(resolve("node_modules"), join(source, "node_modules"));
  execFileSync("npm", ["run", "--silent", "build"], { cwd: source });
}

/** The folder appears in one rename, so that no other test file finds it half written. */
function publish(source, folder) {
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  for (const part of ["dist", "public", "package.json"])
    cpSync(join(source, part), join(draft, part), { recursive: true });
  try {
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another test file may have finished the same build first.
    if (!existsSync(folder)) throw error;
  }
}
