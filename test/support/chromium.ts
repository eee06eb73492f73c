import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH))
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which does not exist.`);
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return CHROMIUM_PATH || onPath.find((path) => existsSync(path));
}

/** Runs once before the browser tests, and gives the last word of the run. */
export default function setup() {
  if (findChromium()) return;
  const mend =
    "Install Chromium (on Debian: apt-get install chromium), or set CHROMIUM_PATH to Chromium or Chrome.";
  if (process.env.CI === "true") throw new Error(`The browser tests need a browser. ${mend}`);
  return () => console.warn(`The browser tests were skipped: no browser was found. ${mend}`);
}
