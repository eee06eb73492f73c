import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH))
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which does not exist.`);
  return (
    CHROMIUM_PATH || onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
  );
}

/** It opens a page three times as fast as the full browser, but has no back/forward cache. */
export const findHeadlessShell = () =>
  process.env.CHROMIUM_PATH ? undefined : onPath("chromium-headless-shell");

export const findFirefox = () => onPath("firefox-esr", "firefox");
/** The `bin` folder of a conda environment with an old `firefox` and `geckodriver`. `.ci/run` makes one. */
export const findOldFirefox = () => process.env.OLD_FIREFOX_BIN;
export const findWebKit = () => onPath("xvfb-run") && onPath("WebKitWebDriver");

/** Runs once before the browser tests, and gives the last word of the run. */
export default function setup() {
  const missing = [
    !findChromium() &&
      "Chromium (on Debian: apt-get install chromium; or set CHROMIUM_PATH to Chromium or Chrome)",
    !findFirefox() && "Firefox (on Debian: apt-get install firefox-esr)",
    !findWebKit() && "WebKit (on Debian: apt-get install webkit2gtk-driver xvfb xauth)",
  ].filter(Boolean);
  if (missing.length > 0 && process.env.CI === "true")
    throw new Error(`The browser tests need ${missing.join(" and ")}.`);
  return () => {
    if (!findOldFirefox()) console.warn("Skipped the tests in Firefox 102: OLD_FIREFOX_BIN is not set.");
    for (const browser of missing) console.warn(`Skipped the tests in ${browser}: it was not found.`);
  };
}
