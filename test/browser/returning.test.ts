// Finding a game again, and going from one to the next.

import { expect } from "vitest";
import {
  button,
  expectPrompt,
  expectText,
  handleOf,
  inAnotherTab,
  join,
  newPage,
  open,
  PHONE,
  press,
  sessionIdOf,
  test,
  visit,
} from "../support/browser";
import { server } from "../support/shared-server";

test("the home page lists this browser's games, unfinished first, and a game's page offers its own at the top", async () => {
  const first = await visit(`${server.origin}/play/dice-duel`, PHONE);
  await press(first, "Roll", "Roll");
  await expectText(first, ".heading", "Round 3");
  const page = await inAnotherTab(first, `${server.origin}/play/run-for-it`);
  await first.close();
  await press(page, "Roll", "Stop");
  await expectPrompt(page, "Final score");

  await page.goto(`${server.origin}/play/dice-duel`);
  expect((await button(page, "Back to round 3").boundingBox()).y).toBeLessThan(100);
  // A new game does not cost the old one.
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 2");
  await page.goto(server.origin);
  await expectText(
    page,
    ".your-games a",
    /^Dice Duel .* In round 2\nDice Duel .* In round 3\nRun For It .* Finished$/,
  );
  await expectText(page, ".your-games time", /^(.*\d.*\n?){3}$/);
  await page.getByRole("link", { name: /round 3/ }).click();
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 4");

  await page.goto(`${server.origin}/play/dice-duel`);
  await press(page, "Back to round 4");
  await expectText(page, ":focus", "your roll");
  const id = await sessionIdOf(page);
  const { token } = await page.evaluate(() => history.state);
  await server.handle(id, token).remove();
  await expectText(page, "h1", "This game is gone");
  await page.goto(server.origin);
  await expect.poll(() => page.locator(".your-games a").count()).toBe(2);

  // Only the server knows whether a game has expired.
  await page.clock.setSystemTime(Date.now() + 90 * 86_400_000);
  await page.reload();
  await page.getByRole("link", { name: /round 2/ }).click();
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 3");
});

test("a game that the first release left in this browser is offered, and opens in its seat", async () => {
  const game = await server.create({ game: "dice-duel", players: ["Jack"] });
  await game.post("roll");
  const page = await newPage();
  await page.goto(server.origin);
  const entries = {
    [`pass:${game.id}`]: { token: game.token, seats: [0], isClaimed: true },
    unfinished: { "dice-duel": game.id },
  };
  await page.evaluate((kept) => {
    for (const [key, value] of Object.entries(kept))
      localStorage.setItem(`dicecup:${key}`, JSON.stringify({ value, savedAt: Date.now() }));
  }, entries);
  await page.goto(`${server.origin}/play/dice-duel`);
  await press(page, "Back to your game", "Roll");
  await expectText(page, ".heading", "Round 3");
  await page.goto(server.origin);
  await expectText(page, ".your-games a", /^Dice Duel .* In round 3$/);
  expect((await page.evaluate(() => Object.keys(localStorage))).join()).not.toMatch(/pass:|unfinished/);
});

test("Stop asks first where it abandons, and a second tap in the same place goes back", async () => {
  const page = await visit(`${server.origin}/play/odd-or-even`, PHONE);
  await press(page, "Odd");
  await expectText(page, ".heading", "Round 2");
  // On the page and not on the screen, since Playwright scrolls as it waits for a button.
  const place = await button(page, "Stop").evaluate((stop) => {
    const { x, y, width, height } = stop.getBoundingClientRect();
    return { x: x + width / 2, y: y + scrollY + height / 2 };
  });
  await press(page, "Stop");
  await expectPrompt(page, /^End the game\? (Nobody|The computer) wins[.,] /);
  await button(page, "Go back").click({ trial: true });
  await page.mouse.click(place.x, place.y - (await page.evaluate(() => scrollY)));
  await expectPrompt(page, "odd or even?");
  expect((await server.handle(await sessionIdOf(page)).read()).status).toBe("playing");
});

test("Back leads from a rematch to the result", async () => {
  const page = await visit(`${server.origin}/play/run-for-it?rounds=1`);
  await press(page, "Roll");
  const id = await sessionIdOf(page);
  await press(page, "Play again");
  await expectText(page, ".heading", "Round 1 of 1");
  expect(await sessionIdOf(page)).toBe((await server.handle(id).read()).rematchId);
  await page.goBack();
  await expectPrompt(page, "Final score");
  expect(await sessionIdOf(page)).toBe(id);
});

test("every game has a link to watch it and to see its result, and a watcher is told of the next game", async () => {
  const page = await visit(`${server.origin}/play/run-for-it`);
  await press(page, "Roll");
  await open(page, "Share");
  await expectText(page, ".to-watch h2", "To watch");
  const watcher = await visit(await page.locator(".to-watch code").textContent());
  await expectPrompt(watcher, "You are watching");
  await press(page, "Stop");
  await expectText(page, ".to-watch h2", "To see the result");

  await press(page, "Play again", "Roll");
  await press(watcher, "Watch the next game");
  await expectText(watcher, ".heading", "Round 2");
  expect(await sessionIdOf(watcher)).toBe(await sessionIdOf(page));
});

test("the home page tells what became of a game with others while this browser was away", async () => {
  const host = await server.createLobby({}, ["Ann"]);
  const page = await join(host.created.lobby.url, "Bob");
  await host.post("start");
  await expectPrompt(page, "Waiting for Host");
  async function expectAtHome(states) {
    await page.goto(server.origin);
    await expectText(page, ".your-games .state", states);
  }
  await expectAtHome(/^In round 1$/);

  await host.post("stop");
  const next = server.handle((await host.post("rematch")).json.id, host.token);
  await next.post("start");
  await expectAtHome(/^In round 1$/);
  await page.locator(`.your-games .unfinished[href*="${next.id}"]`).click();
  await button(page, "Leave").waitFor();
  expect(await sessionIdOf(page)).toBe(next.id);

  await page.goto("about:blank");
  await next.post("leave", { player: 3 });
  await host.remove();
  await expectAtHome(/^Left$/);
  await page.goto(`${server.origin}/play/run-for-it`);
  await button(page, "Roll").waitFor();
  expect(await page.locator(".resume").count()).toBe(0);
});

test("Back to a home page that the browser kept shows the game just played, and a game that is gone drops out", async () => {
  const page = await visit(server.origin, { hasBackCache: true });
  await page.evaluate("window.isKept = true");
  await page.getByRole("link", { name: /Dice Duel/ }).click();
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 2");
  const game = await handleOf(server, page);
  await page.goBack({ waitUntil: "commit" });
  await expect
    .poll(() => page.evaluate(() => [window.isKept, document.querySelector(".state")?.textContent]))
    .toEqual([true, "In round 2"]);

  await game.remove();
  const later = await inAnotherTab(page, server.origin);
  await later.locator(".cards").waitFor();
  await expect.poll(() => later.locator(".your-games").count()).toBe(0);
});

test("a plain link to a rematch opens in the seat that this browser had in the game before it", async () => {
  const host = await server.createLobby();
  const page = await join(host.created.lobby.url, "Ann");
  await page.goto("about:blank");
  await host.post("stop");
  await page.goto((await host.post("rematch")).json.links.page);
  await expectText(page, ".people li:first-child", /^Annyou$/);
});
