import { readFileSync } from "node:fs";
import { test as anyTest, expect } from "vitest";
import { browser, newPage } from "./chromium";

export { newPage };
export const test = anyTest.skipIf(!browser);

export async function visit(url, options = {}) {
  const page = await newPage(options);
  await page.goto(url);
  return page;
}

/** `getByRole` would work out every button's name at each try, which is slow. */
export const button = (page, name) =>
  page.locator(`//button[normalize-space(@aria-label) = "${name}" or (not(@aria-label) and . = "${name}")]`);

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** `allTextContents` would first load a second copy of Playwright's script into each document. */
async function textsOf(locator) {
  return Promise.all((await locator.all()).map((part) => part.textContent({ timeout: 1000 })));
}

export function expectText(page, selector, text) {
  return expect.poll(async () => (await textsOf(page.locator(selector))).join("\n")).toMatch(text);
}

export const expectPrompt = (page, text) => expectText(page, ".prompt", text);

export const expectVerified = (page) => expectText(page, ".mark > summary", /^Dice verified$/);
export const expectRechecked = (page) => page.locator(".mark.rechecked").waitFor();

export const open = (page, title) => page.locator("summary", { hasText: title }).first().click();

export const PHONE = { viewport: { width: 320, height: 568 } };

export async function sessionIdOf(page) {
  await page.waitForURL(/\/s\/\w+/);
  return page.url().match(/\/s\/(\w+)/)[1];
}

/** The page's game over the API, with the page's own token. */
export async function handleOf(server, page) {
  return server.handle(await sessionIdOf(page), await page.evaluate(() => history.state.token));
}

export async function scoresOn(page) {
  return (await page.locator(".score").allTextContents()).map((text) => Number(text.replace("−", "-")));
}

export async function diceIn(locator) {
  return locator
    .locator("svg.die")
    .evaluateAll((dice) => dice.map((die) => die.querySelectorAll("circle").length));
}

/** With the History panel open: the numbers of its rounds, oldest first. */
export async function historyOn(page) {
  const titles = await page.locator(".history summary").allTextContents();
  return titles.reverse().map((title) => Number(title.match(/\d+/)[0]));
}

/** Picks among the ways to play, by their labels. */
export async function choose(page, ...labels) {
  await press(page, "Ways to play");
  for (const label of labels) await page.getByLabel(label).check();
}

/** Opens a lobby from a game's page, and gives its link. */
export async function invite(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Invite");
  return page.locator(".invite code").textContent();
}

export const codeOf = (link) => link.split("/j/")[1];

/** A handle that takes seats at the table that a short link leads to. */
export async function doorAt(server, link) {
  const { session, token } = (await server.call("GET", `/lobbies/${codeOf(link)}`)).json;
  return server.handle(session.id, token);
}

/** A guest without a browser, which takes a fraction of the time. */
export async function seatAt(server, link, name) {
  const door = await doorAt(server, link);
  return door.as((await door.post("seats", { name })).json.token);
}

export async function join(link, name, options) {
  const page = await visit(link, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await button(page, "Leave").waitFor();
  return page;
}

export async function inAnotherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  if (page.viewportSize()) await tab.setViewportSize(page.viewportSize());
  await tab.goto(url);
  return tab;
}

export function withoutStorage(page) {
  return page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
}

/** Lets matching requests reach the server, and loses every reply until `restore` is called. */
export async function losingReplies(page, pattern) {
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route(pattern, lose);
  return { restore: () => page.unroute(pattern, lose) };
}

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

async function expectAxeToPass(page, options) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const faults = await page.evaluate(async (chosen) => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], ...chosen });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, options);
  expect(faults).toEqual([]);
}

export const expectContrast = (page) =>
  expectAxeToPass(page, { runOnly: ["color-contrast", "link-in-text-block"] });

/** The page fits its width, and axe-core finds nothing. */
export async function expectSound(page) {
  await page.locator("h1:not(.loading)").waitFor();
  await expectAxeToPass(page);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "fits the width",
  ).toBe(true);
}

export function withoutSockets(page) {
  return page.routeWebSocket(/live$/, (socket) => socket.close());
}

/** The creator's private link to a table, with its code. */
export const privateLinkOf = ({ created, token, code }) =>
  `${created.session.links.page}#token=${token}&lobby=${code}`;
