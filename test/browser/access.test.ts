import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect } from "vitest";
import { button, expectPrompt, expectText, newPage, open, press, test, visit } from "../support/browser";
import { INVITED } from "../support/client";
import { startServer } from "../support/server";

const server = await startServer();
const GAMES = [
  ["dice-duel", "Roll"],
  ["odd-or-even", "Odd"],
  ["run-for-it", "Roll"],
];

async function expectSound(page) {
  await page.locator("h1:not(.loading)").waitFor();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    page.url(),
  ).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "fits the width",
  ).toBe(true);
}

const LOOKS = [
  { colorScheme: "light", viewport: { width: 320, height: 640 } },
  { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
];

test.for(LOOKS)("axe-core finds nothing in any game, $colorScheme", async (look) => {
  const page = await newPage(look);
  for (const [game, move] of GAMES) {
    await page.goto(`${server.origin}/play/${game}`);
    await expectSound(page);
    await press(page, move);
    for (const panel of ["Dice verified", "Rules and odds", "History"]) await open(page, panel);
    await page.locator(".bars").waitFor();
    await expectSound(page);
    await press(page, "Stop");
    await button(page, "Play again").waitFor();
    await expectSound(page);
  }
});

test.for(LOOKS)("axe-core finds nothing on any other page, $colorScheme", async (look) => {
  const page = await newPage(look);
  const { created } = await server.create(INVITED);
  for (const url of [
    "/",
    "/nothing",
    "/s/made-up",
    "/embed/dice-duel",
    created.invites[0].url,
    "/play/odd-or-even",
  ]) {
    await page.goto(new URL(url, server.origin).href);
    await expectSound(page);
  }
  await page.getByLabel("Invite a friend").check();
  await press(page, "Get the link", "Copy link");
  await expectSound(page);

  await page.goto(`${server.origin}/docs`);
  await open(page, "Start a game");
  await press(page, "Send");
  await page.locator("pre").waitFor();
  await expectSound(page);
});

test.for(GAMES)("at 320 px with a long name, the controls of %s never move", async ([game, move]) => {
  const page = await visit(`${server.origin}/play/${game}`, LOOKS[0]);
  await page.getByLabel("Your name").fill("W".repeat(40));
  const places = new Set();
  for (const round of [1, 2, 3, 4]) {
    await expectText(page, ".heading", `Round ${round}`);
    const placeOf = (element) => JSON.stringify([element.offsetLeft, element.offsetTop, element.offsetWidth]);
    places.add(await button(page, move).evaluate(placeOf));
    await press(page, move);
  }
  expect(places.size).toBe(1);
  const sticksOut = (parts) => parts.filter((part) => part.getBoundingClientRect().right > 304).length;
  expect(await page.locator(".felt :is(b, .change)").evaluateAll(sticksOut)).toBe(0);
  await expectSound(page);
});

test("a game is played by keyboard alone, and announced", async () => {
  const page = await visit(server.origin);
  async function activate(name) {
    for (
      let tabs = 0;
      !(await page.evaluate(() => document.activeElement.closest("a, button")?.textContent ?? "")).includes(
        name,
      );
      tabs++
    ) {
      expect(tabs, `reaches ${name}`).toBeLessThan(12);
      await page.keyboard.press("Tab");
    }
    await page.locator(":focus:not([aria-disabled=true])").waitFor();
    await page.keyboard.press("Enter");
  }
  await page.locator(".cards").waitFor();
  await activate("Odd or Even");
  await expectPrompt(page, "odd or even?");
  for (const round of [1, 2, 3, 4, 5]) {
    await activate("Even");
    await expectText(
      page,
      "[role=status]",
      new RegExp(`^Round ${round}. The dealer rolled .* Player 1 guessed even.*Scores: `),
    );
  }
  await expectText(page, "[aria-live=polite]", /wins|tie/);
  await activate("Play again");
  await expectText(page, ".heading", "Round 1 of 5");
});

test.for([
  ["no-preference", true],
  ["reduce", false],
])("with motion set to %s, dice tumble: %s", async ([reducedMotion, tumbles]) => {
  const page = await visit(`${server.origin}/play/dice-duel`, { reducedMotion });
  await press(page, "Roll");
  const animation = await page
    .locator(".stage svg.die")
    .first()
    .evaluate((die) => getComputedStyle(die).animationName);
  expect(animation).toBe(tumbles ? "tumble" : "none");
});

test("a game page loads at most 30 KB gzipped, and nothing from another host", async () => {
  const page = await newPage();
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url()));
  await page.goto(`${server.origin}/play/odd-or-even`, { waitUntil: "networkidle" });
  expect([...new Set([...urls].map((url) => new URL(url).origin))]).toEqual([server.origin]);
  const sizes = await Promise.all(
    [...urls].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(30_000);
});
