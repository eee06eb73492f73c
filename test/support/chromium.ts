// Chromium's pages for the tests. A new profile costs more than most tests do, so a used one is emptied and lent again.

import { chromium } from "playwright-core";
import { expect, onTestFinished, vi } from "vitest";
import { TIMERS } from "../../src/web/match/timers";
import { GUARD_MS } from "../../src/web/ui/common/action";
import { findChromium, findHeadlessShell } from "./find-browsers";

const FLAGS = [
  "--disable-quic",
  // The rest only save time, which short tests would spend on painting, starting processes and optimising code.
  "--window-size=560,720",
  "--renderer-process-limit=1",
  "--enable-features=NetworkServiceInProcess2",
  "--in-process-gpu",
  "--disable-gpu",
  "--js-flags=--no-maglev --no-turbofan --single-threaded-gc",
];
const launch = (executablePath, options) => chromium.launch({ executablePath, args: FLAGS, ...options });
/** Playwright closes it as the process ends. */
export const browser = findChromium() && (await launch(findHeadlessShell() ?? findChromium()));

const PAUSES = [GUARD_MS, TIMERS.othersFollow.ms, TIMERS.readResult.ms, TIMERS.readTurn.ms];
const spareProfiles = [];

/** The pauses that give a person time are cut short, unless a test is about them. */
function shortenPauses(pauses) {
  const wait = setTimeout;
  window.setTimeout = (action, ms, ...rest) => wait(action, pauses.includes(ms) ? ms / 20 : ms, ...rest);
}

/** Playwright turns the back/forward cache off unless it is told not to. */
async function browserWithBackCache() {
  const own = await launch(findChromium(), { ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  onTestFinished(() => own.close());
  return own;
}

async function newProfile({ hasBackCache = false, ...options }) {
  const owner = hasBackCache ? await browserWithBackCache() : browser;
  const context = await owner.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(20_000);
  return context;
}

/** Its one tab stays open, which keeps the renderer's process and the code that it has compiled. */
async function newSpareProfile() {
  const context = await newProfile({ viewport: null });
  const devTools = await context.newCDPSession(await context.newPage());
  return { context, devTools };
}

/** A profile with nothing stored, for the length of this test. */
async function borrowProfile() {
  const { context, devTools } = spareProfiles.pop() ?? (await newSpareProfile());
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  const clockChanges = ["install", "setSystemTime"].map((method) => vi.spyOn(context.clock, method));
  onTestFinished(async () => {
    // Playwright cannot put a clock right again.
    if (clockChanges.some((spy) => spy.mock.calls.length > 0)) return context.close();
    for (const tab of context.pages().slice(1)) await tab.close();
    for (const event of ["weberror", "console", "request"]) context.removeAllListeners(event);
    for (const origin of origins)
      await devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
    await context.setOffline(false);
    spareProfiles.push({ context, devTools });
  });
  return context;
}

async function ownProfile(options) {
  const context = await newProfile(options);
  onTestFinished(() => context.close());
  return context;
}

/** A page that shares no storage with any other. A script error or a breach of the page's policy fails the test. */
export async function newPage({ viewport, hasRealPauses = false, ...options } = {}) {
  const faults = [];
  onTestFinished(() => expect(faults).toEqual([]));
  const context = await (Object.keys(options).length > 0 ? ownProfile(options) : borrowProfile());
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  if (!hasRealPauses) {
    const script = await context.addInitScript(shortenPauses, PAUSES);
    onTestFinished(() => script.dispose());
  }
  const page = await context.newPage();
  if (viewport) await page.setViewportSize(viewport);
  return page;
}
