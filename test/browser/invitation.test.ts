import { expect } from "vitest";
import {
  button,
  expectPrompt,
  expectText,
  historyOn,
  newPage,
  open,
  press,
  scoresOn,
  sessionIdOf,
  test,
  visit,
  withoutSockets,
} from "../support/browser";
import { INVITED } from "../support/client";
import { startServer } from "../support/server";

const server = await startServer();

test("two browsers play five rounds and a rematch through a reload, an outage and a restart", async () => {
  const own = await startServer();
  const jack = await visit(`${own.origin}/play/odd-or-even`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await jack.getByLabel("Invite a friend").check();
  await jack.getByLabel("Your name").fill("Jack");
  await press(jack, "Get the link");
  const link = await jack.locator(".invite code").textContent();
  await jack.reload();
  await press(jack, "Copy link");
  expect(await jack.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const jill = await visit(link);
  const id = await sessionIdOf(jill);
  expect((await own.handle(id).read()).status).toBe("waiting");
  await jill.getByLabel("Your name").fill("Jill");
  await press(jill, "Join");
  const both = (action) => Promise.all([jack, jill].map(action));
  const atRound = (round) => both((page) => expectText(page, ".heading", `Round ${round} of 5`));

  await Promise.all([press(jack, "Odd"), press(jill, "Even")]);
  await atRound(2);

  await press(jack, "Even");
  await expectPrompt(jack, "Waiting for Jill");
  await jack.reload();
  await expectPrompt(jack, "Your guess is in. Waiting for Jill");
  await press(jill, "Even");
  await atRound(3);

  await jill.context().setOffline(true);
  await press(jack, "Odd");
  await press(jill, "Odd");
  await expectText(jill, "[role=alert]", "offline");
  await jill.context().setOffline(false);
  await atRound(4);

  await press(jill, "Odd");
  await expectPrompt(jill, "Waiting for Jack");
  await own.killGroup();
  await startServer(own);
  await press(jack, "Even");
  await atRound(5);

  await both((page) => press(page, "Even"));
  const guesses = ["odd, even", "even, even", "odd, odd", "even, odd", "even, even"];
  await both(async (page) => {
    await button(page, "Play again").waitFor();
    await open(page, "History");
    await expect
      .poll(() => historyOn(page))
      .toEqual(guesses.map((pair, index) => `${index + 1} ${pair} Shared`));
    expect(await scoresOn(page)).toEqual((await own.handle(id).read()).players.map((player) => player.score));
  });

  await press(jill, "Play again");
  await expectText(jack, ".hint", "has started a rematch");
  await press(jack, "Play again");
  await atRound(1);
  await Promise.all([press(jack, "Odd"), press(jill, "Even")]);
  await both((page) => expectText(page, ".changes", /Jack said odd.*Jill said even/));
  const { rematchId } = await own.handle(id).read();
  expect(await both(sessionIdOf)).toEqual([rematchId, rematchId]);
});

test("in a second browser, the link offers to go on as that player or only to watch", async () => {
  const host = await server.createJoined();
  const [player, watcher] = await Promise.all([1, 2].map(() => visit(host.created.invites[0].url)));
  await press(watcher, "Only watch");
  await expectPrompt(watcher, "You are watching. Waiting for Jack and Jill.");
  await press(player, "Go on as Jill", "Odd");
  await expectPrompt(watcher, "Waiting for Jack.");
  expect(await watcher.getByRole("button").allTextContents()).toEqual(["Take the seat after all"]);

  await host.post("guess", { guess: "odd" });
  await expectText(watcher, ".mark", "Dice match the commitment");
  await host.post("stop");
  await expectPrompt(player, "Jack abandoned the game.");
  const second = server.handle((await host.post("rematch")).json.id, host.token);
  await second.post("stop");
  const third = (await second.post("rematch")).json;
  await press(watcher, "Watch the rematch");
  await expectPrompt(watcher, "You are watching");
  expect(await sessionIdOf(watcher)).toBe(third.id);
});

test("a watcher's own game does not take over the players' names", async () => {
  const host = await server.createJoined();
  await host.post("stop");
  const page = await visit(host.created.session.links.page);
  await press(page, "Start your own game");
  await expectText(page, ".scoreboard", /Player 1.*The computer/);
});

test("a host who pastes the invite into the same tab can go back to the first seat", async () => {
  const page = await visit(`${server.origin}/play/odd-or-even`);
  await page.getByLabel("Invite a friend").check();
  await press(page, "Get the link");
  const link = await page.locator(".invite code").textContent();
  await page.goto(link);
  await press(page, "Only watch");
  await page.reload();
  await expectText(page, ".invite code", link);
});

test("a host who opens the invite in another tab plays the guest there, and keeps the first seat", async () => {
  const { created } = await server.create(INVITED);
  const host = await visit(`${created.session.links.page}#token=${created.token}`);
  await press(host, "Go on as Jack");
  const tab = await host.context().newPage();
  await tab.goto(created.invites[0].url);
  await press(tab, "Join");
  await expectPrompt(tab, "Player 2, odd or even?");
  for (const page of [host, tab]) await page.reload();
  await expectPrompt(host, "Jack, odd or even?");
  await expectPrompt(tab, "Player 2, odd or even?");
});

test("a damaged link says so, and still watches", async () => {
  const { created } = await server.createJoined();
  const page = await visit(created.invites[0].url.slice(0, -3));
  await expectText(page, "[role=alert]", "That link is damaged");
  await expectPrompt(page, "You are watching");
});

test("with no socket, the page polls and fills the gaps", async () => {
  const game = await server.create({ game: "run-for-it" });
  const page = await newPage();
  await withoutSockets(page);
  await page.goto(game.created.session.links.page);
  await open(page, "History");
  await Promise.all([1, 2, 3, 4].map(() => game.post("roll")));
  await expect.poll(async () => (await historyOn(page)).map((line) => line[0])).toEqual(["1", "2", "3", "4"]);
  await game.remove();
  await expectText(page, "h1", "This game is gone");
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
        players: [{ seat: 0, name: "Heard", kind: "human", score: 0 }],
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
  expect(heard).toEqual(["ping"]);
});
