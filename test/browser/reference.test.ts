import { expect } from "vitest";
import { expectText, newPage, open, press, test, visit } from "../support/browser";
import { server } from "../support/shared-server";

test("the reference plays a move in the session that it created, loading nothing from elsewhere", async () => {
  const page = await newPage();
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`${server.origin}/docs`);
  for (const [title, reply] of [
    ["Start a game", '"version": 1'],
    ["Roll the dice", '"roundsPlayed": 1'],
  ]) {
    const operation = page.locator(".operation", { hasText: title });
    await open(page, title);
    await press(operation, "Send");
    await expectText(operation, "pre", reply);
  }
  await expectText(
    page,
    ".copyable code",
    /curl '.*\/sessions\/\w{64}\/roll' -H 'Authorization: Bearer \w{32}'/,
  );
  expect([...origins]).toEqual([server.origin]);
});

test("the reference replays a game from its example, and says what a client may rely on", async () => {
  const page = await visit(`${server.origin}/docs`);
  const title = "Play a whole game from your own dice";
  const operation = page.locator(".operation", { hasText: title });
  await open(page, title);
  await press(operation, "Send");
  await expectText(operation, "pre", '"winners"');
  await expectText(page, "#viewer > div", /you can rely on.*CHANGELOG\.md/s);
});

async function expectTargetInSight(page) {
  const [{ y }, height] = [await page.locator(":target").boundingBox(), await page.evaluate("innerHeight")];
  expect(Math.round(y)).toSatisfy((top) => top >= 0 && top < height);
}

test("a problem's type leads to its description", async () => {
  const page = await visit((await server.call("PUT", "/games")).json.type);
  await page.locator(".operation").first().waitFor();
  await expectText(page, ":target", /405 method-not-allowed.*Allow/);
  await expectTargetInSight(page);
});

async function reference(options) {
  const page = await visit(`${server.origin}/docs`, options);
  async function trial(title, fields = {}) {
    const operation = page.locator(".operation", { has: page.locator("summary", { hasText: title }) });
    if ((await operation.getAttribute("open")) === null) await open(operation, title);
    for (const [label, value] of Object.entries(fields)) {
      const field = operation.locator("label", { hasText: new RegExp(`^${label}`) });
      await (["Example", "Whose"].includes(label)
        ? field.locator("select").selectOption(value)
        : field.locator("input").fill(value));
    }
    return operation;
  }
  async function send(title, fields, reply) {
    const operation = await trial(title, fields);
    await press(operation, "Send");
    await expectText(operation, "pre", reply);
    return operation;
  }
  return { page, trial, send };
}

test("it follows a text reply, and keeps it while its panel is closed", async () => {
  const { page, send } = await reference();
  const fields = { Example: "Odd or Even against the computer", format: "text" };
  const creation = await send("Start a game", fields, /^session: /);
  await send("Make a guess", {}, '"roundsPlayed": 1');
  for (const _ of ["close", "open"]) await open(page, "Start a game");
  await expectText(creation, "pre", /^session: /);
});

test("it keeps every token of a lobby, and uses the right one", async () => {
  const { send } = await reference();
  await send("Start a game", { Example: "A lobby for a class" }, '"lobby"');
  for (const seat of [0, 1]) await send("Take a seat", {}, new RegExp(`"yourSeats": \\[\\s+${seat}`));
  await send("Start before the lobby is full", {}, '"playing"');
  await send("Make a guess", { Whose: "guest 2" }, /"waitingFor": \[\s+0\s+\]/);
  await send("End the game", { Whose: "creator" }, '"abandoned"');
});

test("it shows that it waits, sends once on a double click, and links an error's type", async () => {
  const { page, trial } = await reference({ hasRealPauses: true });
  const held = [];
  await page.route("**/sessions/**", (route) => held.push(route));
  const operation = await trial("Read a session");
  await operation.getByRole("button", { name: "Send" }).dblclick();
  await expectText(operation, "[role=status]", "Waiting for the reply");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await held[0].continue();
  await operation.getByRole("link", { name: "not-found" }).click();
  await expectText(page, ":target", "404 not-found");
  expect(held).toHaveLength(1);
});

test("it carries a code through a whole evening", async () => {
  const { send } = await reference();
  await send("Start a game", { Example: "A table for the evening, with a code" }, '"lobby"');
  await send("Take a seat", {}, /"yourSeats": \[\s+1/);
  await send("Start before the lobby is full", {}, '"playing"');
  await send("/stand-in", {}, /"standIns": \[\s+0/);
  await send("/rename", {}, '"name": "Tom"');
  await send("moves.csv", {}, /standIn,id\s+1,0,Tom,/);
  await send("End the game", {}, '"abandoned"');
  await send("Play again", { Example: "Another game" }, '"game": "odd-or-even"');
  await send("Find a table", {}, /"previousId": "/);
});

test("it joins somebody else's table by its code, and the oEmbed trial works as it stands", async () => {
  const { created } = await server.create({ game: "run-for-it", players: ["Jack"], hosts: "everybody" });
  const { send } = await reference();
  await send("Find a table", { code: created.lobby.code.toLowerCase() }, "Jack");
  await send("Take a seat", {}, /"yourSeats": \[\s+1/);
  await send("Ask which seats", {}, '"role": "guest"');
  await send("/oembed", {}, `${server.origin}/embed/dice-duel`);
});

test("a pasted value works with quotes round it, and one that no header can carry is explained", async () => {
  const { id, token } = await server.create({ game: "dice-duel" });
  const { page, trial, send } = await reference();
  async function expectStatus(title, fields, status) {
    const operation = await trial(title, fields);
    await press(operation, "Send");
    await expectText(operation, "[role=status]", status);
  }
  await send("Roll the dice", { id: `“${id}”`, token: `“${token}”` }, '"roundsPlayed": 1');
  await expectStatus("Roll the dice", { token: "3f…" }, "Not sent. The token has “…” (U+2026)");

  const etag = (await server.call("GET", `/sessions/${id}`)).headers.get("etag");
  await expectStatus("Read a session", { "If-None-Match": etag.replace(/"(.*)"/, "“$1”") }, /^304/);
  await page.route("**/sessions/**", (route) => route.abort());
  await expectStatus("Read a session", { "If-None-Match": "" }, "No reply came");
  expect(await page.locator("main").textContent()).not.toContain("TypeError");
});

test("/docs#verify opens on how to get the command, and what it cannot show", async () => {
  const page = await visit(`${server.origin}/docs#verify`);
  await page.locator(".operation").first().waitFor();
  await expectText(page, ":target", /not published on npm.*node dist\/cli\.js verify.*another device/s);
  await expectTargetInSight(page);
});
