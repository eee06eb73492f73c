// Small, short and enlarged screens, and the keyboard.

import { expect } from "vitest";
import {
  button,
  choose,
  expectPrompt,
  expectSound,
  expectText,
  invite,
  newPage,
  open,
  PHONE,
  press,
  privateLinkOf,
  test,
  visit,
} from "../support/browser";
import { times } from "../support/client";
import { server } from "../support/shared-server";
import { areInSight, drawn, enlargeText } from "../support/sight";

const GAMES = [
  ["dice-duel", "Roll"],
  ["odd-or-even", "Odd"],
  ["run-for-it-family", "Roll"],
];
const focused = (page) => page.evaluate(() => document.activeElement.closest("body > * *")?.textContent);

test("with text at 200%, nothing is wider than a 360 px screen", async () => {
  const page = await newPage({ viewport: { width: 360, height: 640 } });
  await enlargeText(page);
  async function expectFit() {
    const cut = await page.evaluate(() =>
      [...document.querySelectorAll("body *:not(.unseen, .unseen *, svg *, bdi)")]
        .filter((part) => part.checkVisibility() && part.getBoundingClientRect().right > 360.5)
        .map((part) => part.outerHTML.slice(0, 80)),
    );
    expect([await page.evaluate(() => getComputedStyle(document.body).fontSize), cut], page.url()).toEqual([
      "32px",
      [],
    ]);
  }
  for (const [game, move] of GAMES) {
    await page.goto(`${server.origin}/play/${game}?rounds=2`);
    await button(page, move).waitFor();
    await expectFit();
    await choose(page);
    await expectFit();
    await press(page, move, move);
    await button(page, "Play again").waitFor();
    for (const panel of ["Share", "Rules and odds", "History"]) await open(page, panel);
    await page.locator(".history").waitFor();
    await expectFit();
  }
  await page.goto(`${server.origin}/play/odd-or-even`);
  await invite(page, "Jack");
  await expectFit();
  await page.goto(server.origin);
  await page.locator(".your-games").waitFor();
  await expectFit();
});

test("Enter goes on through the fields and then plays, and 2.5 rounds stay 2.5", async () => {
  const page = await visit(`${server.origin}/play/run-for-it-family`);
  await expectText(page, "h1", "Run For It Family");
  await page.getByLabel("Your name").press("Enter");
  await expectText(page, ".heading", "Round 2");

  await page.goto(`${server.origin}/play/dice-duel`);
  await choose(page, "Two on this device");
  await page.getByLabel("Player 1").pressSequentially("Jack\n");
  await page.keyboard.type("Jill\n");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("2.5\n");
  expect(await page.getByLabel("Rounds", { exact: true }).inputValue()).toBe("2.5");
  await expectText(page, "[role=alert]", "Rounds must be a whole number from 1 to 100.");
  for (const key of ["Backspace", "Backspace", "Enter"]) await page.keyboard.press(key);
  await expectText(page, "main", /Round 1 of 2.*Jill, your roll/);
});

test("the keyboard keeps its place when a button reaches its limit or goes, and the prompt shows when it has it", async () => {
  const page = await visit(`${server.origin}/play/run-for-it`);
  await choose(page, "Several on this device");
  for (const [label, count] of [
    ["Add a player", 8],
    ["One fewer", 2],
  ]) {
    await button(page, label).click({ trial: true });
    await button(page, label).focus();
    for (let presses = 0; presses < 7; presses++) await page.keyboard.press("Enter");
    expect([await focused(page), await page.getByLabel(/^Player \d/).count()]).toEqual([label, count]);
  }

  const long = await server.create({ game: "run-for-it" });
  await times(60, () => long.post("roll"));
  await page.goto(`${long.created.session.links.page}#token=${long.token}`);
  await button(page, "Go on as Player 1").press("Enter");
  await expect.poll(() => focused(page)).toBe("Player 1, your roll.");
  expect(await page.locator(".prompt").evaluate((prompt) => getComputedStyle(prompt).outlineStyle)).toBe(
    "solid",
  );
  await open(page, "History");
  await press(page, "Show earlier rounds");
  await expect.poll(() => focused(page)).toBe("Round 10 Proof");
  expect(await areInSight(page, ":focus")).toEqual([true]);
});

test("four on one device see each player's guess", async () => {
  const page = await visit(`${server.origin}/play/odd-or-even`, PHONE);
  await choose(page, "this device");
  await press(page, "Add a player", "Add a player", "Odd");
  for (const seat of [2, 3, 4]) await press(page, `I am Player ${seat}`, seat < 4 ? "Odd" : "Even");
  await expectText(page, ".changes", /^(Player [123] said odd \+\d){3}Player 4 said even \+\d$/);
  await expectPrompt(page, "Pass the device to Player 1.");
  await expectSound(page);
});

test("on a small phone, a latecomer's name field needs no scrolling", async () => {
  const host = await server.createTable({}, ["Bob"]);
  await host.post("start");
  const late = await visit(host.created.lobby.url, PHONE);
  await button(late, "Join the next game").waitFor();
  expect(await areInSight(late, ".controls :is(input, .primary)")).toEqual([true, true]);
});

test("the focus stays in the game after Play again and the next-game form, and Escape cancels a rename or a question", async () => {
  const page = await visit(`${server.origin}/play/run-for-it?rounds=1`);
  await choose(page, "Several on this device");
  await press(page, "Roll", "Roll", "Play again");
  await expect.poll(() => focused(page)).toBe("Player 1, your roll.");
  await press(page, "Roll", "Roll", "Other game", "Play Run For It");
  await expect.poll(() => focused(page)).toBe("Player 1, your roll.");
  await press(page, "Rename Player 1");
  await page.getByLabel("New name").press("Escape");
  await expect.poll(() => focused(page)).toBe("Player 1, your roll.");
  await press(page, "Stop");
  await expectPrompt(page, "End the game?");
  await page.keyboard.press("Escape");
  await expectPrompt(page, "Player 1, your roll.");
});

test.for([1, 3])("with %i guests, a thumb has 44 px for each name and each ✕", async (count) => {
  const host = await server.createTable({}, ["Al", "Bo", "Cy"].slice(0, count));
  await host.post("start");
  const page = await visit(`${host.created.session.links.page}#token=${host.token}`, PHONE);
  await press(page, "Go on as Host");
  await open(page, "Players");
  await button(page, "Remove Al").waitFor();
  const sides = await page
    .locator(".rename, .remove")
    .evaluateAll((parts) => parts.map((part) => Math.min(part.offsetWidth, part.offsetHeight)));
  expect([sides.length, sides.filter((side) => side < 44)]).toEqual([3 * count + 2, []]);
});

test("with text at 200%, a notice leaves the focus in sight, in a form and after a press", async () => {
  const page = await newPage(PHONE);
  await enlargeText(page);
  await page.goto(`${server.origin}/play/odd-or-even`);
  await choose(page);
  await page.getByLabel("Rounds", { exact: true }).fill("0");
  await expectText(page, ".notice", "Rounds must be");
  await expect.poll(() => areInSight(page, "input:focus")).toEqual([true]);

  await page.keyboard.type("1");
  await page.setViewportSize({ width: 640, height: 360 });
  await page.context().setOffline(true);
  await press(page, "Odd");
  await expectText(page, ":focus", "You are offline");
});

test("a form that has just opened does not take the focus from a field that a quick hand has reached", async () => {
  const page = await visit(`${server.origin}/play/odd-or-even`);
  await button(page, "Ways to play").evaluate(async (opener) => {
    opener.click();
    while (!document.querySelector(".setup")) await Promise.resolve();
    document.querySelector(".narrow input").focus();
  });
  await drawn(page);
  await drawn(page);
  await expectText(page, "label:has(:focus)", "Rounds");
});

test.for(GAMES)(
  "with text at 200%, a move in %s leaves the round, the scores and the dice in sight",
  async ([game, move]) => {
    const page = await newPage({ viewport: { width: 360, height: 640 } });
    await enlargeText(page);
    await page.goto(`${server.origin}/play/${game}`);
    await press(page, move, move);
    await expectText(page, ".heading", "Round 3");
    // Playwright scrolls the page while it waits for a button.
    await page.evaluate("scrollTo(0, 0)");
    await drawn(page);
    expect(await areInSight(page, ".heading > p, .score, .stage .dice:not(.later *)")).not.toContain(false);
  },
);

test("a form that is longer than the screen shows the rules first, and looks as if it goes on", async () => {
  const page = await visit(`${server.origin}/play/run-for-it`, { viewport: { width: 375, height: 553 } });
  const cueAt = (edge) =>
    page.locator(".view").evaluate((view, at) => getComputedStyle(view, at).content !== "none", edge);
  await choose(page, "Several on this device");
  expect(await areInSight(page, "label:has-text('Family')")).toEqual([true]);
  await press(page, "Add a player");
  await expect.poll(() => cueAt("::after")).toBe(true);
  await page.getByLabel("Rounds", { exact: true }).focus();
  await page.locator(".view").evaluate((view) => view.scrollTo(0, 9999));
  await expect.poll(async () => [await cueAt("::before"), await cueAt("::after")]).toEqual([true, false]);
});

test("on a phone on its side, Add a player stays in sight", async () => {
  const page = await visit(`${server.origin}/play/run-for-it`, { viewport: { width: 640, height: 360 } });
  await choose(page, "Several on this device");
  for (let count = 2; count < 8; count++) {
    await press(page, "Add a player");
    await drawn(page);
    expect(await areInSight(page, "button:text('Add a player')")).toEqual([true]);
  }
});

async function seatedAt(host, options) {
  const page = await visit(privateLinkOf(host), options);
  await press(page, "Go on as Host");
  return page;
}

test("the view follows the dice until its reader scrolls it, by key too, and again from their next roll", async () => {
  const host = await server.createTable({}, ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]);
  await host.post("start");
  const page = await seatedAt(host, { viewport: { width: 360, height: 400 } });
  const scrolled = async () =>
    drawn(page).then(() => page.locator(".view").evaluate((view) => view.scrollTop));
  await press(page, "Roll");
  await expectPrompt(page, "Waiting for Al");
  expect(await scrolled()).toBeGreaterThan(0);

  await page.keyboard.press("Home");
  expect(await scrolled()).toBe(0);
  for (const guest of host.guests) await guest.post("roll");
  await expectPrompt(page, "Host, your roll");
  expect(await scrolled()).toBe(0);
  await page.keyboard.press("PageDown");
  expect(await scrolled()).toBeGreaterThan(0);
  await page.keyboard.press("PageUp");
  expect(await scrolled()).toBe(0);

  await press(page, "Roll");
  await expectPrompt(page, "Waiting for Al");
  await expect.poll(() => areInSight(page, ".stage .dice")).toEqual([true]);
});

test.for([
  [390, 844],
  [768, 1024],
  [1280, 720],
])("at %i by %i, a latecomer moves no button", async ([width, height]) => {
  const host = await server.createTable({}, ["Al", "Bo"]);
  await host.post("start");
  const page = await seatedAt(host, { viewport: { width, height } });
  const before = await button(page, "Roll").boundingBox();
  await host.door.post("seats", { name: "Late", wait: true });
  await expectText(page, ".bench", "Late");
  expect(await button(page, "Roll").boundingBox()).toEqual(before);
});

test("on a phone, Come back has one line", async () => {
  const host = await server.createTable({ totalRounds: 1 }, ["Al"]);
  for (const action of ["start", "stand-in", "stand-in"]) await host.post(action);
  const page = await seatedAt(host, { viewport: { width: 390, height: 844 } });
  await press(page, "Leave");
  expect((await button(page, "Come back as Host").boundingBox()).height).toBe(52);
});

test("with text at 200%, the view scrolls once to dice that tumble, and back to the scores at the end", async () => {
  const host = await server.createTable({}, ["Al", "Bo", "Cy", "Di"]);
  await host.post("start");
  const page = await seatedAt(host, {
    viewport: { width: 375, height: 553 },
    reducedMotion: "no-preference",
  });
  await enlargeText(page);
  await press(page, "Roll");
  await expectPrompt(page, "Waiting for Al");
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  await page.evaluate("scrollTo(0, 0)");
  expect(await areInSight(page, ".stage .dice")).toEqual([true]);

  for (const guest of host.guests) await guest.post("roll");
  await host.post("stop");
  await expectPrompt(page, "ended the game early");
  await expect.poll(() => page.locator(".view").evaluate((view) => view.scrollTop)).toBe(0);
});
