// An earlier release, built from git, for tests of what happens across a deploy.

import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const LAST_RELEASE = "6758d92";
/** The last release that had open seats, and lobbies without a code. */
export const RELEASE_BEFORE_2 = "148a920";
const CACHE = resolve("node_modules/.cache/dicecup-releases");

/** Holds the release's `dist/` and `public/`. Only a checkout's first call builds it. */
export function releaseFolder(commit = LAST_RELEASE) {
  const folder = join(CACHE, commit);
  if (existsSync(folder)) return folder;
  // Built outside the cache, because esbuild ignores a tsconfig.json under node_modules.
  const source = mkdtempSync(join(tmpdir(), "dicecup-release-"));
  try {
    buildIn(source, commit);
    publish(source, folder);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
  return folder;
}

/** For `startServer({ command })`. */
export function releaseCommand(commit = LAST_RELEASE) {
  return [process.execPath, join(releaseFolder(commit), "dist/cli.js")];
}

/** The last release on the workerd that it pins, as after a rollback. Only one test file may call this. */
export function rolledBackCommand() {
  const folder = join(CACHE, `${LAST_RELEASE}-installed`);
  if (!existsSync(join(folder, "node_modules/.package-lock.json"))) {
    cpSync(releaseFolder(), folder, { recursive: true });
    const { type, dependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    writeFileSync(join(folder, "package.json"), JSON.stringify({ type, dependencies }));
    execFileSync("npm", ["install", "--ignore-scripts", "--prefer-offline", "--no-audit"], { cwd: folder });
  }
  return [process.execPath, join(folder, "dist/cli.js")];
}

function buildIn(source, commit) {
  const archive = join(source, "source.tar");
  execFileSync("git", ["archive", "--output", archive, commit]);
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
