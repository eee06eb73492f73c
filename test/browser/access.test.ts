import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import {
  button,
  choose,
  doorAt,
  expectContrast,
  expectPrompt,
  expectSound,
  expectText,
  handleOf,
  invite,
  newPage,
  open,
  PHONE,
  press,
  test,
  visit,
} from "../support/browser";
import { countTo, FOR_TWO } from "../support/client";
import { fetchAlone } from "../support/fetch";
import { server } from "../support/shared-server";

const GAMES = [
  ["dice-duel", "Roll"],
  ["odd-or-even", "Odd"],
  ["run-for-it", "Roll"],
];

/** A theme changes only the colours, so the dark one gets only their rules. */
async function expectSoundInBothThemes(page) {
  await expectSound(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectContrast(page);
  await page.emulateMedia({ colorScheme: "light" });
}

test.for(GAMES)(
  "at 320 px with a long name, the controls of %s never move, and axe-core finds nothing",
  async ([game, move]) => {
    const page = await visit(`${server.origin}/play/${game}`, { viewport: { width: 320, height: 640 } });
    await page.getByLabel("Your name").fill("W".repeat(40));
    const places = new Set();
    for (const round of [1, 2, 3]) {
      await expectText(page, ".heading", `Round ${round}`);
      const placeOf = (element) =>
        JSON.stringify([element.offsetLeft, element.offsetTop, element.offsetWidth]);
      places.add(await button(page, move).evaluate(placeOf));
      if (round < 3) await press(page, move);
    }
    expect(places.size).toBe(1);
    const sticksOut = (parts) => parts.filter((part) => part.getBoundingClientRect().right > 304).length;
    expect(await page.locator(".felt :is(b, .change)").evaluateAll(sticksOut)).toBe(0);

    await page.locator(".mark").waitFor();
    await press(page, "Stop");
    if (move !== "Roll") {
      await expectSoundInBothThemes(page);
      await press(page, "End the game");
    }
    await button(page, "Play again").click({ trial: true });
    const shared =
      game === "dice-duel" ? ["Share", "another browser", "Dice verified", "Check it yourself"] : [];
    for (const panel of [...shared, "Rules and odds", "History", "Round 1"]) await open(page, panel);
    await page.locator(".odds").waitFor();
    await expectSoundInBothThemes(page);
  },
);

test("axe-core finds nothing on any other page", async () => {
  const page = await newPage(PHONE);
  const { created } = await server.create(FOR_TWO);
  for (const url of ["/s/made-up", "/embed/dice-duel", created.lobby.url, "/play/odd-or-even"]) {
    await page.goto(new URL(url, server.origin).href);
    await expectSoundInBothThemes(page);
  }
  await choose(page, "two computers");
  await page.getByLabel("Computer 2").fill("Hal");
  await press(page, "Watch", "Pause");
  await expectText(page, ".felt", /Computer 1.*Hal/);
  await expectSoundInBothThemes(page);

  await page.goto(`${server.origin}/docs`);
  await open(page, "Start a game");
  await press(page, "Send");
  await page.locator(".trial pre").waitFor();
  // One component draws every schema, and checking them all takes seconds.
  await page.locator("#schema-Session").evaluate((kept) => {
    for (const schema of document.querySelectorAll(".schema")) if (schema !== kept) schema.remove();
  });
  await expectSoundInBothThemes(page);
});

test("axe-core finds nothing at a table of eight long names, or on the way back to it", async () => {
  const page = await visit(`${server.origin}/play/run-for-it`, PHONE);
  await choose(page, "Several on this device", /^Family/);
  for (const _ of countTo(6)) await press(page, "Add a player");
  for (const number of countTo(8))
    await page.getByLabel(`Player ${number}`).fill(`${"W".repeat(39)}${number}`);
  await expectSoundInBothThemes(page);
  await press(page, "Roll");
  const game = await handleOf(server, page);
  for (const _ of countTo(8)) await game.post("roll");
  await expectText(page, ".heading", "Round 2");
  await open(page, "History");
  await expectSoundInBothThemes(page);
  for (const [path, part] of [
    ["/play/run-for-it", ".resume"],
    ["/", ".your-games"],
  ]) {
    await page.goto(server.origin + path);
    await page.locator(part).waitFor();
    await expectSoundInBothThemes(page);
  }
});

test("axe-core finds nothing in a lobby or a crowd", async () => {
  const host = await visit(`${server.origin}/play/odd-or-even`, PHONE);
  const link = await invite(host, "Host");
  const door = await doorAt(server, link);
  for (const _ of countTo(9)) await door.post("seats");
  const late = await visit(link, PHONE);
  await press(host, "Copy link");
  for (const page of [host, late]) await expectSoundInBothThemes(page);
  await press(host, "Start", "Odd", "Guess for 9 players");
  await expectText(late, ".heading", "Round 2");
  for (const panel of ["Share", "Players", "History"]) await open(host, panel);
  for (const page of [host, late]) await expectSoundInBothThemes(page);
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

test("dice tumble, unless the player asks for less motion", async () => {
  const page = await visit(`${server.origin}/play/dice-duel`);
  await press(page, "Roll");
  const animation = () =>
    page
      .locator(".stage svg.die")
      .first()
      .evaluate((die) => getComputedStyle(die).animationName);
  expect(await animation()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).toBe("tumble");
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
