// Chromium's pages for the tests. A new page costs more than most tests do, so a used one is wiped and lent again.

import "./game-facts";
import { chromium } from "playwright-core";
import { expect, onTestFinished, vi } from "vitest";
import { TIMERS } from "../../src/web/match/timers";
import { GUARD_MS } from "../../src/web/ui/common/action";
import { findChromium, findHeadlessShell } from "./find-browsers";

/** Most of a short test's time would go on starting processes. */
const FLAGS = ["--disable-quic", "--renderer-process-limit=1", "--enable-features=NetworkServiceInProcess2"];
const launch = (executablePath, options) => chromium.launch({ executablePath, args: FLAGS, ...options });
/** Playwright closes it as the process ends. */
export const browser = findChromium() && (await launch(findHeadlessShell() ?? findChromium()));

const PAUSES = [GUARD_MS, TIMERS.othersFollow.ms, TIMERS.readResult.ms];
const LAPTOP = { width: 1280, height: 720 };
const sparePages = [];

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

async function openPage({ hasRealPauses = false, hasBackCache = false, ...options }) {
  const owner = hasBackCache ? await browserWithBackCache() : browser;
  const context = await owner.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(20_000);
  if (!hasRealPauses) await context.addInitScript(shortenPauses, PAUSES);
  return context.newPage();
}

/** A page that shares no storage with any other. A script error or a breach of the page's policy fails the test. */
export async function newPage({ viewport = LAPTOP, ...options } = {}) {
  const isOrdinary = Object.keys(options).length === 0;
  const page = (isOrdinary && sparePages.pop()) || (await openPage({ viewport, ...options }));
  await page.setViewportSize(viewport);
  const context = page.context();
  const [faults, origins] = [[], new Set()];
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) => request.isNavigationRequest() && origins.add(new URL(request.url()).origin),
  );
  const hasLastingChange = watchForLastingChanges(page);
  onTestFinished(async () => {
    if (hasLastingChange() || !isOrdinary) await context.close();
    else sparePages.push(await wiped(page, [...origins]));
    expect(faults).toEqual([]);
  });
  return page;
}

/** `wiped` cannot undo what these methods do. */
function watchForLastingChanges(page) {
  const spies = [
    [page, "addInitScript", "routeWebSocket", "close"],
    [page.clock, "install", "setSystemTime"],
    [page.context(), "newCDPSession", "setOffline"],
  ].flatMap(([owner, ...methods]) => methods.map((method) => vi.spyOn(owner, method).mockClear()));
  return () => spies.some((spy) => spy.mock.calls.length > 0);
}

async function wiped(page, origins) {
  const context = page.context();
  for (const tab of context.pages()) if (tab !== page) await tab.close();
  for (const event of ["weberror", "console", "request"]) context.removeAllListeners(event);
  for (const event of ["console", "request", "response"]) page.removeAllListeners(event);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.emulateMedia({ media: null, colorScheme: "light", reducedMotion: "reduce", forcedColors: null });
  // From an empty document, where no script can store anything again.
  await page.route("**", (route) => route.fulfill({ body: "" }));
  for (const origin of origins) {
    await page.goto(origin);
    await page.evaluate("localStorage.clear(), sessionStorage.clear()");
  }
  await page.unrouteAll();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Page.resetNavigationHistory");
  await devTools.detach();
  return page;
}
