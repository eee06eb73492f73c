import { expect } from "vitest";
import {
  button,
  expectPrompt,
  expectText,
  historyOn,
  newPage,
  open,
  press,
  sessionIdOf,
  test,
  visit,
  withoutSockets,
} from "../support/browser";
import { server } from "../support/shared-server";

const DUEL = `${server.origin}/play/dice-duel`;
const PAST_QUOTA = { status: 503, headers: { "retry-after": "30000" }, json: { code: "unavailable" } };
const AT_NINE = /daily allowance returns at 9:00\sAM/;

test("offline before the first move: a message, and a way on", async () => {
  const page = await visit(DUEL);
  await page.context().setOffline(true);
  await press(page, "Roll");
  await expectText(page, "[role=alert]", "You are offline");
  expect(await button(page, "Roll").getAttribute("aria-disabled")).toBe("true");
  await button(page, "Try again").waitFor();
  await page.context().setOffline(false);
  await expectText(page, ".heading", "Round 2");
});

test("Try again and Give up leave the focus on something that can be seen", async () => {
  const page = await visit(DUEL);
  const expectFocus = (text) => expectText(page, ":focus", text);
  await page.route("**/sessions", (route) => route.abort());
  await press(page, "Roll", "Try again");
  await expectFocus("Try again");
  await press(page, "Give up");
  await expectFocus(/^Roll$/);
  await press(page, "Roll", "Try again");
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectFocus("Player 1, your roll.");
});

test("after a reply of the wrong shape or a proxy's 502 the page tries again, and the move counts once", async () => {
  const page = await newPage();
  await withoutSockets(page);
  await page.goto(DUEL);
  await page.route("**/sessions", (route) => route.fulfill({ json: { welcome: "to the hotel" } }), {
    times: 1,
  });
  const failAfterwards = (route) =>
    route.fetch().then(() => route.fulfill({ status: 502, json: { code: "bad_gateway" } }));
  await page.route("**/roll", failAfterwards, { times: 1 });
  await press(page, "Roll");
  await expectText(page, ".mark", "Dice verified");
  expect((await server.handle(await sessionIdOf(page)).read()).roundsPlayed).toBe(1);
});

test("a rate limit or a daily quota says how long to wait, and offers a way on", async () => {
  const page = await visit(DUEL, { timezoneId: "Asia/Tokyo", locale: "en-US" });
  for (const [reply, message] of [
    [{ status: 429, contentType: "text/html", body: "<h1>Error 1027</h1>" }, AT_NINE],
    [{ status: 429, json: { code: "rate-limited" } }, "Too many requests"],
    [PAST_QUOTA, AT_NINE],
  ]) {
    await page.route("**/sessions", (route) => route.fulfill(reply), { times: 1 });
    await page.getByRole("button", { name: /^(Roll|Try again)$/, disabled: false }).click();
    await expectText(page, "[role=alert]", message);
  }
  await press(page, "Try again");
  await expectText(page, ".heading", "Round 2");
});

test("an address that leads nowhere says what is missing, and offers the games", async () => {
  const page = await newPage();
  for (const [path, title] of [
    ["/play/yahtzee", "There is no such game"],
    ["/embed/yahtzee", "There is no such game"],
    ["/s/made-up", "This game is gone"],
    ["/nothing/here", "There is no such page"],
  ]) {
    await page.goto(server.origin + path);
    await expectText(page, "h1", title);
    expect(await page.locator(".cards a").count()).toBe(3);
  }
});

test("past a daily quota, a page that is only waiting gives the time too", async () => {
  const { created } = await server.create({ game: "run-for-it" });
  const page = await newPage({ timezoneId: "Asia/Tokyo", locale: "en-US" });
  await page.clock.install();
  await withoutSockets(page);
  await page.goto(created.session.links.page);
  await expectPrompt(page, "You are watching");
  await page.route("**/api/**", (route) => route.fulfill(PAST_QUOTA));
  await page.clock.runFor(3000);
  await expectText(page, "main", AT_NINE);
});

test("after ten minutes hidden a page sends nothing, and it catches up when it is shown", async () => {
  const host = await server.createTable({ game: "odd-or-even" }, ["Ann"]);
  await host.post("start");
  const page = await newPage();
  const sent = [];
  await page.clock.install();
  await page.routeWebSocket(/live$/, (socket) => {
    sent.push("socket");
    socket.onMessage((message) => sent.push(message));
    socket.send("pong");
  });
  page.on("request", (request) => sent.push(request.url()));
  await page.goto(`${host.created.session.links.page}#token=${host.token}`);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.route("**/guess", (route) => route.abort());
  await press(page, "Go on as Host", "Odd");

  await setHidden(true);
  await page.clock.runFor(570_000);
  sent.length = 0;
  await page.clock.runFor(29_000);
  await expect.poll(() => sent).not.toEqual([]);
  await page.clock.runFor(1000);
  await host.guests[0].post("guess", { guess: "odd" });
  sent.length = 0;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.clock.runFor(3_600_000);
  expect(sent).toEqual([]);

  await page.unroute("**/guess");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
  await setHidden(false);
  await expectText(page, ".heading", "Round 2");
  await expect.poll(() => sent).toContain("socket");
});

test("with no socket, the page polls, fills the gaps, and says when the game is gone", async () => {
  const game = await server.create({ game: "run-for-it" });
  const page = await newPage();
  await page.clock.install();
  await withoutSockets(page);
  await page.goto(game.created.session.links.page);
  await open(page, "History");
  await Promise.all([1, 2, 3, 4].map(() => game.post("roll")));
  await page.clock.runFor(3000);
  await expect.poll(() => historyOn(page)).toEqual([1, 2, 3, 4]);
  await game.remove();
  await page.clock.runFor(3000);
  await expectText(page, "[role=alert]", /This game is gone.*expired/);
  await page.getByRole("link", { name: /Run For It/ }).click();
  await button(page, "Roll").waitFor();
});

test("a socket that has gone silent is replaced", async () => {
  const game = await server.create({ game: "run-for-it" });
  const page = await newPage();
  const heard = [];
  let sockets = 0;
  await page.clock.install();
  await page.routeWebSocket(/live$/, (socket) => {
    if (++sockets > 1) return socket.connectToServer();
    socket.send(
      JSON.stringify({
        ...game.created.session,
        version: 2,
        players: [{ seat: 0, id: 1, name: "Heard", kind: "human", score: 0, left: null }],
      }),
    );
    socket.onMessage((message) => heard.push(message));
  });
  await page.goto(game.created.session.links.page);
  await expectText(page, ".scoreboard", "Heard");
  await page.route("**/api/**", (route) => route.abort());
  for (const _ of [1, 2]) await game.post("roll");

  await page.clock.runFor(30_000);
  await expectText(page, ".heading", "Round 3");
  expect(heard).toEqual(["{}", "ping"]);
});

test("a page whose script cannot run says that the browser may be too old, and no other page does", async () => {
  const page = await visit(DUEL);
  await button(page, "Roll").waitFor();
  expect(await page.getByText("too old").count()).toBe(0);
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.reload();
  await page.getByText("your browser may be too old").waitFor();
});

test("behind a proxy that refuses its token, the page says so, stops trying, and keeps the game", async () => {
  const page = await visit(`${server.origin}/play/run-for-it`);
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 2");
  let refusals = 0;
  await page.route("**/api/v1/**", (route) => {
    if (!route.request().headers().authorization) return route.continue();
    refusals++;
    return route.fulfill({ status: 401, body: "A password is needed." });
  });
  await press(page, "Roll");
  await expectText(page, ".notice", /^Something in front of Dicecup refused/);
  await page.reload();
  await expectText(page, "main", /^The game cannot be opened.*Something in front of Dicecup refused/);
  // The message has waited for longer than a first retry would.
  expect(refusals).toBe(2);

  await page.unrouteAll();
  await press(page, "Try again", "Roll");
  await expectText(page, ".heading", "Round 3");
});
