import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect } from "vitest";
import { button, expectPrompt, expectText, newPage, open, press, test, visit } from "../support/browser";
import { startServer } from "../support/server";

const server = await startServer();
const SCRIPT = `<script src="${server.origin}/embed.js"></script>`;
const LISTENER = `<script>
  const events = [], messages = [];
  for (const type of ["dice-round", "dice-end"]) addEventListener(type, (e) => events.push({ type, id: e.target.id, detail: e.detail }));
  addEventListener("message", (e) => messages.push(e.data));
</script>`;

// Another site: a different host name as well as a different port.
const pages = [];
const site = createServer((request, response) =>
  response.setHeader("content-type", "text/html").end(pages[request.url.slice(1)]),
);
await once(site.listen(0, "127.0.0.1"), "listening");
afterAll(() => site.close());
const siteWith = (html) =>
  `http://localhost:${site.address().port}/${pages.push(`<!doctype html>${LISTENER}${html}`) - 1}`;
const eventsOn = (page) => page.evaluate("events");

test("the home page's two snippets play when pasted into another site", async () => {
  const home = await visit(server.origin);
  await home.getByLabel("Game").selectOption("Run For It");
  const snippets = await home.locator(".copyable code", { hasText: "<" }).allTextContents();
  expect(snippets).toHaveLength(2);
  for (const snippet of snippets) {
    const frame = (await visit(siteWith(snippet))).frameLocator("iframe");
    await press(frame, "Roll");
    await expectText(frame, ".heading", "Run For ItRound 2");
  }
});

test("it plays in a sandbox that refuses storage", async () => {
  const src = `${server.origin}/embed/odd-or-even?theme=dark&player=Jack&rounds=2`;
  const page = await visit(
    siteWith(`<iframe sandbox="allow-scripts" width="320" height="700" src="${src}"></iframe>`),
  );
  const frame = page.frameLocator("iframe");
  await expectPrompt(frame, "Jack, odd or even?");
  await expect(frame.locator("body").evaluate(() => localStorage)).rejects.toThrow(/sandboxed/);
  expect(await frame.locator("html").evaluate((html) => getComputedStyle(html).colorScheme)).toBe("dark");

  await press(frame, "Odd", "Even");
  await expectPrompt(frame, /wins|tie/);
  await expectText(frame, ".mark", "Dice verified");
  await press(frame, "Play again");
  await frame.getByLabel("Invite a friend").check();
  await press(frame, "Get the link", "Copy link");
  await expectText(frame, ".invite", /Copied|Selected/);

  await open(frame, "Keep your own seat");
  await button(frame, "Copy my own link").waitFor();
  const [invite, own] = await frame.locator(".invite code").allTextContents();
  await press(await visit(invite), "Join");
  await expectPrompt(frame, "Jack, odd or even?");
  await button(await visit(own), "Go on as Jack").waitFor();
});

test("several on one page keep apart, fit their height, and fire events with the Session alone", async () => {
  const element = (id) => `<dice-game id="${id}" game="run-for-it" rounds="2"></dice-game>`;
  const page = await newPage();
  const tokens = new Set();
  page.on("request", (request) => tokens.add(request.headers().authorization?.split(" ")[1]));
  await page.goto(siteWith(SCRIPT + element("a") + element("b")));
  const [a, b] = ["#a", "#b"].map((id) => page.frameLocator(`${id} iframe`));

  await press(a, "Roll", "Roll");
  await expectPrompt(a, "Final score");
  await press(b, "Roll");
  const summary = async () =>
    (await eventsOn(page)).map(({ id, type, detail }) => `${id} ${type} ${detail.roundsPlayed}`);
  await expect.poll(summary).toEqual(["a dice-round 1", "a dice-round 2", "a dice-end 2", "b dice-round 1"]);
  const { detail } = (await eventsOn(page))[2];
  expect(detail).toEqual(await server.handle(detail.id).read());

  tokens.delete(undefined);
  expect(tokens.size).toBe(2);
  for (const token of tokens) expect(await page.evaluate("JSON.stringify(messages)")).not.toContain(token);

  const spare = async () =>
    (await page.locator("#a iframe").boundingBox()).height - (await a.locator("body").boundingBox()).height;
  await a.locator("summary", { hasText: "History" }).click();
  await a.locator(".history").waitFor();
  await expect.poll(async () => Math.floor(await spare())).toBe(0);
});

test("the element takes messages only from its own frame", async () => {
  const page = await visit(
    siteWith(
      `${SCRIPT}<dice-game game="dice-duel"></dice-game><iframe id="other" src="${server.origin}/embed/dice-duel"></iframe>`,
    ),
  );
  await button(page.frameLocator("dice-game iframe"), "Roll").waitFor();
  const forge = (_) => top.postMessage({ type: "dice-end", session: "forged" }, "*");
  await page.locator("body").evaluate(forge);
  await page.frameLocator("#other").locator("body").evaluate(forge);
  await expect.poll(() => page.evaluate("messages.filter((m) => m.session === 'forged').length")).toBe(2);
  expect(await eventsOn(page)).toEqual([]);
});

test("a new theme keeps the game, and a new game replaces it", async () => {
  const page = await visit(siteWith(`${SCRIPT}<dice-game game="dice-duel" theme="light"></dice-game>`));
  const frame = page.frameLocator("iframe");
  const set = (name, value) =>
    page.locator("dice-game").evaluate((game, pair) => game.setAttribute(...pair), [name, value]);
  await press(frame, "Roll");
  await set("theme", "dark");
  await frame.locator("html[data-theme=dark]").waitFor();
  await expectText(frame, ".heading", "Round 2");
  await set("game", "run-for-it");
  await expectText(frame, ".heading", "Run For ItRound 1");
});

test("a session from the site's server is played with its token, and watched without", async () => {
  const game = await server.create({ game: "run-for-it", players: ["Jill"], totalRounds: 1 });
  const element = (id, more) =>
    `<dice-game id="${id}" session="${game.id}" player="Ignored" rounds="9" ${more}></dice-game>`;
  const page = await visit(
    siteWith(SCRIPT + element("player", `token="${game.token}"`) + element("watcher", "")),
  );
  const [player, watcher] = ["#player", "#watcher"].map((id) => page.frameLocator(`${id} iframe`));
  await expectPrompt(watcher, "You are watching. Waiting for Jill.");
  await press(player, "Roll");
  await expectPrompt(player, "Final score");
  await expectPrompt(watcher, `Final score: ${(await game.read()).players[0].score}`);
  expect(await player.getByRole("button").count()).toBe(0);
});

test("an embed keeps no token for the next visitor, even where it may store", async () => {
  const game = await server.create({ game: "run-for-it" });
  const page = await visit(`${server.origin}/embed/run-for-it#session=${game.id}&token=${game.token}`);
  await press(page, "Roll");
  await page.goto(`${server.origin}/embed/run-for-it?again#session=${game.id}`);
  await expectPrompt(page, "You are watching");
});

test.for([
  ['session="made-up"', "This game is gone"],
  ['game="dice-duel" rounds="500"', "from 1 to 100"],
])("an embed with %s says what is wrong, and offers no other game", async ([attributes, title]) => {
  const frame = (await visit(siteWith(`${SCRIPT}<dice-game ${attributes}></dice-game>`))).frameLocator(
    "iframe",
  );
  await expectText(frame, "h1", title);
  expect(await frame.locator("a, button").count()).toBe(0);
});
