// Playwright turns the back/forward cache off, so Back loads the page again.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { button, expectPrompt, expectText, invite, press, seatAt, test, visit } from "../support/browser";
import { releaseFolder } from "../support/release";
import { server } from "../support/shared-server";
import { drawn } from "../support/sight";
import { scriptAt, siteWith } from "../support/site";

const SCRIPT = `<script src="${server.origin}/embed.js"></script>`;
const AWAY = `<a href="${siteWith("Elsewhere")}">Away</a>`;
const element = (attributes) => `<dice-game ${attributes}></dice-game>`;
const iframe = (path, attributes = "") =>
  `<iframe src="${server.origin}/embed/${path}" width="400" height="740" ${attributes}></iframe>`;
/** On the server's own host, since a private window gives another site's frame no storage. */
const sameSiteWith = (html) => siteWith(html).replace("localhost", "127.0.0.1");
const frameOn = (page, index = 0) => page.locator("iframe").nth(index).contentFrame();
const expectRound = (frame, round) => expectText(frame, ".heading", new RegExp(`Round ${round}\\b`));

async function rollTo(frame, round) {
  await press(frame, ...Array(round - 1).fill("Roll"));
  await expectRound(frame, round);
}

/** The first screen, and not a game that is still being opened. */
const expectFresh = (frame) => button(frame, "Ways to play").waitFor();

test.for([
  ["an iframe", iframe("run-for-it"), []],
  ["a sandboxed iframe", iframe("run-for-it", 'sandbox="allow-scripts"'), []],
  ["the element", SCRIPT + element('game="run-for-it"'), ["dice-round 2"]],
])(
  "%s has the same game after Back, though the site has dropped its query, and adds nothing to the history",
  async ([, embed, events]) => {
    const page = await visit(`${siteWith(AWAY + embed)}?utm_source=chat`);
    const entries = await page.evaluate("history.length");
    const frame = frameOn(page);
    const [request] = await Promise.all([page.waitForRequest("**/roll"), rollTo(frame, 2)]);
    expect(await page.evaluate("history.length")).toBe(entries);
    const scores = await frame.locator(".score").allTextContents();
    await page.evaluate("history.replaceState(null, '', location.pathname)");
    await page.getByText("Away").click();
    await page.getByText("Elsewhere").waitFor();
    await page.goBack();
    await expectRound(frame, 2);
    expect(await frame.locator(".score").allTextContents()).toEqual(scores);

    await press(frame, "Roll");
    await expectRound(frame, 3);
    await expect
      .poll(() => page.evaluate("events.map((event) => event.type + ' ' + event.detail.roundsPlayed)"))
      .toEqual(events);
    const token = request.headers().authorization.split(" ")[1];
    expect(await page.evaluate("JSON.stringify(messages)")).not.toContain(token);
  },
);

test.for([
  ["an iframe", () => sameSiteWith(iframe("dice-duel?rounds=1"))],
  ["the element", () => siteWith(SCRIPT + element('rounds="1"'))],
])("a reload keeps %s at its table, in play, at the result and in the rematch", async ([, site]) => {
  const page = await visit(site());
  const frame = frameOn(page);
  const friend = await seatAt(server, await invite(frame, "Jack"), "Jill");
  await expectPrompt(frame, "Jack, your roll.");
  await page.reload();
  await expectPrompt(frame, "Jack, your roll.");
  expect(await frame.locator("main").textContent()).not.toContain("cannot remember");
  await press(frame, "Roll");
  await expectPrompt(frame, "Waiting for Jill");
  await friend.post("roll");
  await expectPrompt(frame, /wins|tie/);

  await page.reload();
  await press(frame, "Play again");
  await expectRound(frame, 1);
  expect(await page.evaluate("events")).toEqual([]);
  await page.reload();
  await expectRound(frame, 1);
  await expectText(frame, ".scoreboard", "Jill");
});

test.for([
  ["iframes", (game) => iframe(game), (game) => iframe(game, 'name="other"')],
  ["elements", (game) => element(`game="${game}"`), (game) => element(`game="${game}"`)],
])("%s on one page or on two never take each other's game", async ([, embed, onOtherPage]) => {
  const address = sameSiteWith(
    SCRIPT + ["run-for-it", "run-for-it-family", "run-for-it"].map(embed).join(""),
  );
  const page = await visit(address);
  const [first, family, twin] = [0, 1, 2].map((index) => frameOn(page, index));
  await invite(first, "Jack");
  await rollTo(twin, 2);
  await page.goto(sameSiteWith(SCRIPT + onOtherPage("run-for-it")));
  await expectFresh(first);
  await page.goto(address);
  await first.locator(".invite code").waitFor();
  await expectRound(twin, 2);
  await expectFresh(family);
  expect(await family.getByRole("button", { name: /^Back to/ }).count()).toBe(0);
});

test("the element forgets a game that is deleted, or left for a new one or for other attributes", async () => {
  const page = await visit(siteWith(SCRIPT + element('game="run-for-it" rounds="2"')));
  const frame = frameOn(page);
  const [request] = await Promise.all([page.waitForRequest("**/roll"), rollTo(frame, 2)]);
  const address = page.url();
  await page.goto("about:blank");
  const headers = { authorization: request.headers().authorization };
  expect((await fetch(request.url().replace("/roll", ""), { method: "DELETE", headers })).ok).toBe(true);
  await page.goto(address);
  await expectFresh(frame);

  await rollTo(frame, 2);
  for (const rounds of [5, 2]) {
    await page.locator("dice-game").evaluate((game, value) => game.setAttribute("rounds", value), rounds);
    await expectText(frame, ".heading", `Round 1 of ${rounds}`);
  }

  await press(frame, "Roll", "Roll");
  await expectPrompt(frame, "Final score");
  await page.reload();
  await press(frame, "New game");
  await expect.poll(() => page.evaluate("JSON.stringify(sessionStorage)")).not.toContain("resume");
  await page.reload();
  await expectFresh(frame);
});

test("an embed with the site's session keeps its token nowhere", async () => {
  const game = await server.create({ game: "run-for-it" });
  const page = await visit(sameSiteWith(SCRIPT + element(`session="${game.id}" token="${game.token}"`)));
  await rollTo(frameOn(page), 2);
  for (const place of [page, frameOn(page)]) {
    const kept = () => JSON.stringify([sessionStorage, localStorage, history.state]);
    expect(await place.locator("body").evaluate(kept)).not.toContain(game.token);
  }
});

test("the last release's element keeps its game when moved, and starts afresh for a new attribute", async () => {
  const script = scriptAt("/released.js", readFileSync(`${releaseFolder()}/public/embed.js`));
  const page = await visit(
    sameSiteWith(`<script src="${script}"></script>${element(`rounds="3" server="${server.origin}"`)}`),
  );
  const [game, frame] = [page.locator("dice-game"), frameOn(page)];
  await rollTo(frame, 2);
  await game.evaluate((moved) => document.body.append(moved));
  await press(frame, "Roll");
  await expectRound(frame, 3);
  await expect.poll(() => page.evaluate("events.length")).toBe(2);
  for (const rounds of [5, 3]) {
    await game.evaluate((changed, value) => changed.setAttribute("rounds", value), rounds);
    await expectText(frame, ".heading", `Round 1 of ${rounds}`);
  }
});

test.for(["its own game", "the site's session"])(
  "with %s and a slow API, a reload leaves the blog's text where it was",
  async (kind) => {
    const game = await server.create({ game: "run-for-it" });
    const attributes =
      kind === "its own game" ? 'game="run-for-it"' : `session="${game.id}" token="${game.token}"`;
    const watcher = `<script>
    var places = new Set();
    (function watch() { places.add(after.offsetTop); requestAnimationFrame(watch); })();
  </script>`;
    const page = await visit(
      siteWith(`${SCRIPT}<p>Before</p>${element(attributes)}<p id="after">After</p>${watcher}`),
    );
    const frame = frameOn(page);
    await rollTo(frame, 2);
    const heightOf = async (part) => Math.ceil((await part.boundingBox()).height);
    await expect
      .poll(async () => (await heightOf(page.locator("iframe"))) - (await heightOf(frame.locator("body"))))
      .toBe(0);
    const place = await page.evaluate("after.offsetTop");

    let release = null;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/api/v1/**", (route) => released.then(() => route.continue()));
    await page.reload();
    await expectText(frame, "h1", "Opening the game");
    await drawn(page);
    release();
    await expectRound(frame, 2);
    await drawn(page);
    expect(await page.evaluate("[...places]")).toEqual([place]);
  },
);
