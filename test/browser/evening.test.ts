import { expect } from "vitest";
import {
  button,
  codeOf,
  expectPrompt,
  expectSound,
  expectText,
  inAnotherTab,
  invite,
  join,
  open,
  PHONE,
  press,
  seatAt,
  sessionIdOf,
  test,
  visit,
} from "../support/browser";
import { server } from "../support/shared-server";

async function joinByCode(typed, name) {
  const page = await visit(server.origin, PHONE);
  await page.getByLabel("Have a code?").fill(typed);
  await page.keyboard.press("Enter");
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await button(page, "Leave").waitFor();
  return page;
}

async function chooseNext(page, game, ...lineup) {
  await press(page, "Other game");
  await page.getByLabel(game, { exact: true }).check();
  await page.getByLabel("Rounds", { exact: true }).fill("1");
  for (const box of await page.getByRole("checkbox").all()) await box.uncheck();
  for (const name of lineup) await page.getByRole("checkbox", { name }).check();
  if (lineup.includes("Ann")) await expectSound(page);
  await press(page, `Play ${game}`);
}

test("three people go from Run For It to a duel and back, one with a closed page, and nobody loses a win", async () => {
  const ann = await visit(`${server.origin}/play/run-for-it?rounds=1`);
  const link = await invite(ann, "Ann");
  const code = await ann.locator(".code").textContent();
  expect(codeOf(link)).toBe(code);
  const bob = await joinByCode(code.toLowerCase().replace("-", " "), "Bob");
  const cy = await joinByCode(link, "Cy");
  const ids = [];
  async function play(...pages) {
    for (const page of pages) await press(page, "Roll");
    await expectPrompt(pages[0], "Wins so far: ");
    ids.push(await sessionIdOf(pages[0]));
  }
  await press(cy, "Start");
  await play(ann, bob, cy);

  await chooseNext(cy, "Dice Duel", "Ann", "Bob");
  await expectPrompt(cy, "You are on the bench. Waiting for Ann.");
  await expectText(bob, ".bench li", /^Cy✕$/);
  await expectSound(cy);
  await open(cy, "Share");
  await expectText(cy, ".panels .code", code);
  await cy.goto("about:blank");
  await expectText(bob, ".bench li", /^Cyaway✕$/);
  await play(ann, bob);

  await chooseNext(ann, "Run For It");
  await cy.goto(link);
  await expectText(cy, ".people bdi", "Cy\nAnn\nBob");
  await press(cy, "Start");
  await play(ann, bob, cy);

  const games = await Promise.all(ids.map((id) => server.handle(id).read()));
  const won = games.flatMap(({ winners, players }) => winners.map((seat) => players[seat].name));
  for (const name of new Set(won))
    await expectPrompt(bob, `${name} ${won.filter((winner) => winner === name).length}`);
  await open(cy, "History");
  await expectText(cy, ".earlier-games a", /^Dice Duel\nRun For It$/);
  await cy.locator(".earlier-games a").last().click();
  await cy.waitForURL(new RegExp(ids[0]));
  await expectText(cy, ".yours bdi", "Cy");
});

test("Play again is one request, and the page goes straight to the next game", async () => {
  const page = await visit(`${server.origin}/play/run-for-it?rounds=1`);
  await press(page, "Roll");
  await expectPrompt(page, "Final score");
  const heading = await page.locator("h1").elementHandle();
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  await press(page, "Play again");
  await expectText(page, ".heading", "Round 1 of 1");
  expect([requests, await heading.evaluate((shown) => shown.isConnected)]).toEqual([["rematch"], true]);
});

test("a latecomer whose Join arrives after the rematch is taken to the next game", async () => {
  const host = await server.createTable({ game: "dice-duel" }, ["Ann"]);
  const page = await visit(host.created.lobby.url);
  const moveOn = async (route) => {
    await host.post("stop");
    await host.next({ game: "run-for-it" });
    await route.continue();
  };
  await page.route("**/seats", moveOn, { times: 1 });
  await page.getByLabel("Your name").fill("Cy");
  await press(page, "Join the next game");
  await expectText(page, ".lobby .people li", /^Cyyou\nHost/);
  const stranger = await visit(host.created.lobby.url);
  await expectText(stranger, ".lobby .people", "Cy");
});

test("a browser whose twin was removed remembers the seat that it takes by private link", async () => {
  const host = await server.createTable({}, ["Ann"]);
  const page = await join(host.created.lobby.url, "Ann again");
  await host.post("leave", { player: 3 });
  await expectText(page, "[role=alert]", "a host removed you");
  await press(
    await inAnotherTab(page, `${host.created.session.links.page}#token=${host.guests[0].token}`),
    "Go on as Ann",
  );
  await expectText(await inAnotherTab(page, host.created.lobby.url), ".people li:first-child", /^Annyou$/);
});

test("a tapped name can be changed, and the next game's name field has it", async () => {
  const page = await visit(`${server.origin}/play/dice-duel`, PHONE);
  await seatAt(server, await invite(page, "Tmo"), "Ann");
  await press(page, "Rename Tmo");
  await expectSound(page);
  await page.keyboard.type("Tom\n");
  await expectPrompt(page, "Tom, your roll");
  const home = await inAnotherTab(page, server.origin);
  await expectText(home, ".your-games .state", /^Your turn$/);
  await home.goto(`${server.origin}/play/run-for-it`);
  expect(await home.getByLabel("Your name").inputValue()).toBe("Tom");
});

test("a code that is mistyped or unknown says so, and can be typed again", async () => {
  const page = await visit(server.origin);
  await page.getByLabel("Have a code?").fill("KMPT-XRW0");
  await press(page, "Join");
  await expectText(page, "[role=alert]", "A code has eight letters");
  await page.getByLabel("Have a code?").fill("KMPT-XRWB");
  await press(page, "Join");
  await expectText(page, "h1", "No table has this code");
  await page.getByLabel("Have a code?").waitFor();
});
