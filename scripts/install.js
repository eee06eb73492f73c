// Installs the dependencies if they are missing or the lock file has changed, so that `npm start` and
// `npm test` work in a fresh clone. It is JavaScript because nothing can run TypeScript yet.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") <= changedAt("package-lock.json") - 1000) {
  console.log("Installing dependencies...");
  // No dependency needs its install script, and the build comes next anyway.
  const install = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  process.exit(spawnSync(install, { shell: true, stdio: "inherit" }).status ?? 1);
}
