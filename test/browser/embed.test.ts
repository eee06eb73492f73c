import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  button,
  choose,
  expectContrast,
  expectPrompt,
  expectText,
  invite,
  newPage,
  open,
  press,
  seatAt,
  test,
  visit,
} from "../support/browser";
import { server } from "../support/shared-server";
import { SITE, scriptAt, siteWith } from "../support/site";

const SCRIPT = `<script src="${server.origin}/embed.js"></script>`;
const eventsOn = (page) => page.evaluate("events");

test("the home page's two snippets play when pasted into another site", async () => {
  const home = await visit(server.origin);
  await home.getByLabel("Game").selectOption("run-for-it");
  const snippets = await home.locator(".copyable code", { hasText: "<" }).allTextContents();
  expect(snippets).toHaveLength(2);
  for (const snippet of snippets) {
    const frame = (await visit(siteWith(snippet))).frameLocator("iframe");
    await button(frame, "Roll").waitFor();
    expect(
      await frame.locator("body").evaluate(() => document.featurePolicy.allowsFeature("clipboard-write")),
    ).toBe(true);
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
  await expectText(frame, ".scoreboard", "Jack");
  await expect(frame.locator("body").evaluate(() => localStorage)).rejects.toThrow(/sandboxed/);
  expect(await frame.locator("html").evaluate((html) => getComputedStyle(html).colorScheme)).toBe("dark");

  await press(frame, "Odd", "Even");
  await expectPrompt(frame, /wins|tie/);
  await expectText(frame, ".mark", "Dice verified");
  await press(frame, "New game");
  await frame.getByLabel("Invite by link").check();
  await press(frame, "Get the link", "Copy link");
  await expectText(frame, ".invite", /Copied|Selected/);

  // It can keep no seat here, and says so where it is seen.
  await expectText(frame, ".notice", "This page cannot remember you");
  await open(frame, "Share");
  const [own, link] = [
    await frame.locator(".private code").textContent(),
    await frame.locator(".extras > .invite code").textContent(),
  ];
  await seatAt(server, link, "Jill");
  await expectText(frame, ".people", "Jill");
  await press(await visit(own), "Go on as Jack", "Start");
  await expectPrompt(frame, "Jack, odd or even?");
});

test.for(["dice-duel", "odd-or-even", "run-for-it", "run-for-it-family"])(
  "%s fits oEmbed's frame at 280 px, from its start to its end",
  async (game) => {
    const { html } = (
      await server.call("GET", `/oembed?maxwidth=280&url=${server.origin}/play/${game}?rounds=2`)
    ).json;
    // As WordPress leaves it.
    const pasted = html
      .replace(/ (allow|style)="[^"]*"/g, "")
      .replace('" title', '#?secret=abc123" sandbox="allow-scripts" title');
    const frame = (await visit(siteWith(pasted))).frameLocator("iframe");
    async function expectFit() {
      const overflow = (root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight];
      expect(await frame.locator("html").evaluate(overflow)).toEqual([0, 0]);
    }
    const move = game === "odd-or-even" ? "Odd" : "Roll";
    await button(frame, move).waitFor();
    await expectFit();
    await choose(frame, "Me and the computer");
    await expectFit();
    for (const heading of ["Round 2", "2 rounds"]) {
      await press(frame, move);
      await expectText(frame, ".heading", heading);
      await expectFit();
    }
  },
);

test("Share, where the frame may not, says so and falls back on the link", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  });
  await page.goto(
    siteWith(`<iframe width="400" height="740" src="${server.origin}/embed/dice-duel"></iframe>`),
  );
  const frame = page.frameLocator("iframe");
  await invite(frame, "Jack");
  await press(frame, "Share");
  await expectText(frame, ".copied", /Sharing is not allowed here\. (Copied|Selected)/);
});

test("text stays readable on any colour", async () => {
  const game = await server.create({ game: "dice-duel" });
  await game.post("roll");
  const page = await newPage();
  // Black and white contrast alike between the two greys.
  for (const colour of ["777777", "#757575", "FFFF00", "0000ff"]) {
    const query = new URLSearchParams({
      accent: colour,
      felt: colour,
      theme: colour < "7" ? "dark" : "light",
    });
    await page.goto(`${server.origin}/embed/dice-duel?${query}#session=${game.id}&token=${game.token}`);
    await expectText(page, ".heading", "Round 2");
    const channels = colour.match(/\w\w/g).map((digits) => Number.parseInt(digits, 16));
    const backgrounds = (parts) => parts.map((part) => getComputedStyle(part).backgroundColor);
    expect(await page.locator(".felt, .primary").evaluateAll(backgrounds)).toEqual(
      Array(2).fill(`rgb(${channels.join(", ")})`),
    );
    await expectContrast(page);
  }
});

test("a new colour or theme keeps the game, and a bad colour is named in the console and ignored", async () => {
  const page = await newPage();
  const warnings = [];
  page.on("console", (message) => message.text().startsWith("Dicecup") && warnings.push(message.text()));
  await page.goto(siteWith(`${SCRIPT}<dice-game felt="red;}" theme="light"></dice-game>`));
  const frame = page.frameLocator("iframe");
  const felt = () => frame.locator(".felt").evaluate((element) => getComputedStyle(element).backgroundColor);
  await press(frame, "Roll");
  expect([await felt(), warnings]).toEqual([
    "rgb(23, 86, 63)",
    [expect.stringContaining('felt="red;}" is ignored')],
  ]);
  await page.locator("dice-game").evaluate((game) => Object.assign(game, { felt: "#102030", theme: "dark" }));
  await expect.poll(felt).toBe("rgb(16, 32, 48)");
  await frame.locator("html[data-theme=dark]").waitFor();
  await expectText(frame, ".heading", "Round 2");
});

test.for([
  ["imported", `<script>import("${server.origin}/embed.js")</script>`, ""],
  [
    "a module after another widget's embed.js",
    `<script src="${scriptAt("/embed.js", "")}"></script>${SCRIPT.replace("src", 'type="module" src')}`,
    "",
  ],
  [
    "a copy with a server",
    `<script src="${scriptAt("/cache/all.js", readFileSync("public/embed.js"))}"></script>`,
    `server="${server.origin}/"`,
  ],
  [
    "a copy with a server and no scheme",
    `<script src="${SITE}/cache/all.js"></script>`,
    `server="${server.origin.replace("http:", "")}"`,
  ],
])("the script finds its server as %s", async ([, script, attribute]) => {
  const game = await server.create({ game: "run-for-it" });
  const page = await visit(
    siteWith(`<dice-game session="${game.id}" token="${game.token}" ${attribute}></dice-game>${script}`),
  );
  expect(await page.locator("iframe").getAttribute("src")).toMatch(`${server.origin}/embed/`);
  await press(page.frameLocator("iframe"), "Roll");
  await expect.poll(async () => (await eventsOn(page)).length).toBe(1);
});

test("a copy of the script without a server says what it needs, and loads no frame", async () => {
  const page = await visit(
    siteWith(`<script src="${SITE}/cache/all.js"></script><dice-game session="a" token="b"></dice-game>`),
  );
  await expect
    .poll(() => page.locator("dice-game").evaluate((game) => game.shadowRoot.innerHTML))
    .toMatch(/^Dicecup: give .* a server=/);
});

test("a copy of the script under its own name says in the console that no game answers", async () => {
  const page = await newPage();
  await page.clock.install();
  const told = page.waitForEvent("console", (message) => message.text().startsWith("Dicecup"));
  const copy = scriptAt("/embed.js?copy", readFileSync("public/embed.js"));
  await page.goto(siteWith(`<script src="${copy}"></script><dice-game></dice-game>`));
  await page.clock.runFor(5000);
  expect((await told).text()).toMatch(new RegExp(`no game answers at ${SITE}.* a server=`));
});

test("moving the element keeps its game, and its token stays out of the page's messages", async () => {
  const page = await visit(
    siteWith(`${SCRIPT}<dice-game game="run-for-it" rounds="2"></dice-game><aside></aside>`),
  );
  const frame = page.frameLocator("iframe");
  const [request] = await Promise.all([page.waitForRequest("**/roll"), press(frame, "Roll")]);
  await expectText(frame, ".heading", "Round 2 of 2");
  await page.evaluate(() => document.querySelector("aside").append(document.querySelector("dice-game")));
  await press(frame, "Roll", "Play again");
  await expectText(frame, ".heading", "Round 1 of 2");
  expect((await eventsOn(page)).map(({ type, detail }) => `${type} ${detail.roundsPlayed}`)).toEqual([
    "dice-round 1",
    "dice-round 2",
    "dice-end 2",
  ]);
  expect(await page.evaluate("JSON.stringify(messages)")).not.toContain(
    request.headers().authorization.split(" ")[1],
  );
});

test("the events of a move that lands while the element is being moved still fire, once", async () => {
  const game = await server.create({ game: "run-for-it", totalRounds: 1 });
  const page = await visit(
    siteWith(`${SCRIPT}<dice-game session="${game.id}" token="${game.token}"></dice-game>`),
  );
  const frame = page.frameLocator("iframe");
  await button(frame, "Roll").waitFor();
  await expect.poll(() => page.evaluate("JSON.stringify(messages)")).toContain(game.id);
  const element = await page.locator("dice-game").elementHandle();
  await element.evaluate((moved) => moved.remove());
  await game.post("roll");
  for (const _ of [1, 2]) {
    await page.evaluate("messages.length = 0");
    await element.evaluate((moved) => document.body.append(moved));
    await expect.poll(() => page.evaluate("JSON.stringify(messages)")).toContain(game.id);
    expect((await eventsOn(page)).map(({ type }) => type)).toEqual(["dice-round", "dice-end"]);
  }
});

test("the element shrinks to a phone in any layout, and takes a size that the site gives it", async () => {
  const layouts = [
    "block",
    "grid",
    "grid;place-items:center",
    "grid;grid-template-columns:1fr",
    "flex",
    "flex;flex-direction:column;align-items:center",
  ];
  const boxes = layouts.flatMap((layout) =>
    ["<dice-game></dice-game>", "<section><dice-game></dice-game></section>"].map(
      (inner) => `<div style="display:${layout}">${inner}</div>`,
    ),
  );
  const sized = '<dice-game style="width:100%;height:400px"></dice-game>';
  const page = await newPage({ viewport: { width: 360, height: 640 } });
  // The sizes are the element's own doing, and thirteen games would only take time.
  await page.route("**/embed/*", (route) => route.fulfill({ body: "" }));
  await page.goto(siteWith(`<body style="margin:0">${SCRIPT}${boxes.join("")}${sized}`));
  const widths = () =>
    page.locator("iframe").evaluateAll((frames) => frames.map((frame) => frame.offsetWidth));
  await expect.poll(widths).toEqual(Array(13).fill(360));
  await page.setViewportSize({ width: 900, height: 640 });
  await expect.poll(widths).toEqual([...Array(12).fill(512), 900]);
  expect((await page.locator("iframe").last().boundingBox()).height).toBe(400);
});

test("properties work, even when set before the script, and the width is the element's whatever the root font", async () => {
  const early = '<script>document.querySelector("dice-game").game = "odd-or-even"</script>';
  const page = await visit(
    siteWith(`<style>html{font-size:10px}</style><dice-game></dice-game>${early}${SCRIPT}`),
  );
  const [element, frame] = [page.locator("dice-game"), page.frameLocator("iframe")];
  await expectText(frame, "h1", "Odd or Even");
  expect((await page.locator("iframe").boundingBox()).width).toBe(512);
  await element.evaluate((game) =>
    Object.assign(game, { game: "run-for-it", rounds: 4, style: "width:300px" }),
  );
  await expectText(frame, ".heading", "Run For ItRound 1 of 4");
  expect([await element.getAttribute("game"), (await page.locator("iframe").boundingBox()).width]).toEqual([
    "run-for-it",
    300,
  ]);
});

test("the element plays on a page that requires CORP", async () => {
  const page = await visit(
    siteWith(`${SCRIPT}<dice-game></dice-game>`, { "cross-origin-embedder-policy": "require-corp" }),
  );
  await press(page.frameLocator("iframe"), "Roll");
  await expectText(page.frameLocator("iframe"), ".heading", "Round 2");
});

test("another site may send htmx's headers, and read Allow", async () => {
  const page = await visit(siteWith(""));
  const results = await page.evaluate(async (url) => {
    const headers = { "hx-request": "true", "hx-target": "out", "hx-current-url": location.href };
    return [(await fetch(url, { method: "POST", headers })).status, (await fetch(url)).headers.get("allow")];
  }, `${server.origin}/api/v1/games/dice-duel/roll?format=text`);
  expect(results).toEqual([200, "POST, OPTIONS"]);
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
