import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import {
  button,
  choose,
  doorAt,
  expectPrompt,
  expectSound,
  expectText,
  invite,
  join,
  newPage,
  open,
  press,
  test,
  visit,
} from "../support/browser";
import { countTo, INVITED } from "../support/client";
import { fetchAlone } from "../support/fetch";
import { startServer } from "../support/server";

const server = await startServer();
const GAMES = [
  ["dice-duel", "Roll"],
  ["odd-or-even", "Odd"],
  ["run-for-it", "Roll"],
];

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
    for (const panel of [
      "Share",
      "another browser",
      "Dice verified",
      "Check it yourself",
      "Rules and odds",
      "History",
      "Round 1",
    ])
      await open(page, panel);
    await page.locator(".odds").waitFor();
    await expectSound(page);
    await press(page, "Stop");
    if (move !== "Roll") {
      await expectSound(page);
      await press(page, "Abandon");
    }
    await button(page, "Play again").click({ trial: true });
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
  await choose(page, "two computers");
  await expectSound(page);
  await press(page, "Watch", "Pause");
  await expectSound(page);
  for (const url of ["/play/odd-or-even", "/"]) await page.goto(server.origin + url);
  await page.locator(".your-games").waitFor();
  await expectSound(page);

  await page.goto(`${server.origin}/docs`);
  await open(page, "Start a game");
  await press(page, "Send");
  await page.locator(".trial pre").waitFor();
  await expectSound(page);
});

test.for(LOOKS)("axe-core finds nothing at a table of eight long names, $colorScheme", async (look) => {
  const page = await visit(`${server.origin}/play/run-for-it`, look);
  await choose(page, "Several on this device", /^Family/);
  for (const _ of countTo(6)) await press(page, "Add a player");
  for (const number of countTo(8))
    await page.getByLabel(`Player ${number}`).fill(`${"W".repeat(39)}${number}`);
  await expectSound(page);
  for (const _ of countTo(9)) await press(page, "Roll");
  await open(page, "History");
  await expectSound(page);
  await page.goto(`${server.origin}/play/run-for-it`);
  await button(page, "Back to round 2").waitFor();
  await expectSound(page);
});

test.for(LOOKS)("axe-core finds nothing in a lobby or a crowd, $colorScheme", async (look) => {
  const host = await visit(`${server.origin}/play/odd-or-even`, look);
  const link = await invite(host, "Host");
  const door = await doorAt(server, link);
  for (const _ of countTo(20)) await door.post("seats");
  const [guest, late] = [await join(link, "Ann", look), await visit(link, look)];
  await press(host, "Copy link");
  for (const page of [host, guest, late]) await expectSound(page);
  await press(host, "Start", "Odd");
  for (const panel of ["Share", "Players"]) await open(host, panel);
  for (const page of [host, guest, late]) await expectSound(page);

  await press(guest, "Even");
  await press(host, "Guess for 20 players");
  await expectText(guest, ".heading", "Round 2");
  await open(guest, "History");
  await expectSound(guest);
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
      new RegExp(`^Round ${round}. The dealer rolled .* Player 1 guessed even, and has \\d`),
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

test("a game page loads one script and one stylesheet, of at most 60 KB gzipped, and nothing from another host", async () => {
  const page = await newPage();
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url()));
  await page.goto(`${server.origin}/play/odd-or-even?rounds=1`);
  await press(page, "Odd");
  await button(page, "Play again").click({ trial: true });
  expect([...new Set([...urls].map((url) => new URL(url).origin))]).toEqual([server.origin]);
  expect([...urls].filter((url) => url.includes("/assets/"))).toHaveLength(2);
  const sizes = await Promise.all(
    [...urls]
      .filter((url) => !url.includes("/api/"))
      .map(async (url) => gzipSync(await (await fetchAlone(url)).arrayBuffer()).length),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
});
