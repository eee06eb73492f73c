import { chromium } from "playwright-core";
import { afterAll, test as anyTest, expect, onTestFinished } from "vitest";
import { findChromium } from "./chromium";

const executablePath = findChromium();
const browser = executablePath && (await chromium.launch({ executablePath, args: ["--disable-quic"] }));
afterAll(() => browser?.close());

export const test = anyTest.skipIf(!browser);

/** A page in a browser profile of its own. A script error or a breach of the page's policy fails the test. */
export async function newPage(options = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

export async function visit(url, options = {}) {
  const page = await newPage(options);
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export function expectText(page, selector, text) {
  return expect.poll(async () => (await page.locator(selector).allTextContents()).join("\n")).toMatch(text);
}

export const expectPrompt = (page, text) => expectText(page, ".prompt", text);

export const open = (page, title) => page.locator("summary", { hasText: title }).click();

export async function sessionIdOf(page) {
  await page.waitForURL(/\/s\/\w+$/);
  return page.url().split("/").at(-1);
}

export async function scoresOn(page) {
  return (await page.locator(".score").allTextContents()).map((text) => Number(text.replace("−", "-")));
}

export async function diceIn(locator) {
  return locator
    .locator("svg.die")
    .evaluateAll((dice) => dice.map((die) => die.querySelectorAll("circle").length));
}

/** With the History panel open: one line a round, oldest first. */
export async function historyOn(page) {
  const rows = await page.locator(".history tbody tr").all();
  const cells = await Promise.all(rows.map((row) => row.locator("th, td").allTextContents()));
  return cells
    .reverse()
    .map(([number, guesses, , check]) => [number, guesses, check].filter(Boolean).join(" "));
}

export function withoutSockets(page) {
  return page.routeWebSocket(/live$/, (socket) => socket.close());
}
