import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  expectRechecked,
  expectText,
  expectVerified,
  inAnotherTab,
  open,
  press,
  sessionIdOf,
  test,
  visit,
} from "../support/browser";
import { FAMILY } from "../support/client";
import { verify } from "../support/server";
import { server } from "../support/shared-server";

const DUEL = `${server.origin}/play/dice-duel`;

test("behind the mark and “Check it yourself” are the method, a proof with fresh entropy, and a record that passes `verify`", async () => {
  const page = await visit(DUEL);
  await press(page, "Roll", "Roll");
  await expectText(page, ".heading", "Round 3");
  await open(page, "Dice verified");
  await expectText(page, ".mark .panel-body", /^Before each turn[^\d]*Check it yourself$/);
  await open(page, "Check it yourself");
  expect(await page.getByRole("link", { name: /saved record/ }).getAttribute("href")).toBe("/docs#verify");
  const game = server.handle(await sessionIdOf(page));
  const { rounds } = (await game.get("/rounds")).json;
  await expectText(page, ".mark", "the SHA-256 of “commit:” and the seed");
  await expectText(page, ".coming", (await game.read()).next.commitment);
  await expectText(page, ".proof", rounds[1].proofs[0].seed);
  expect(new Set(rounds.map((round) => round.proofs[0].entropy[0].match(/^\w{32}$/)[0])).size).toBe(2);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the record")]);
  const path = await download.path();
  expect(await verify(path)).toEqual([
    0,
    expect.stringMatching(/passed the check.*saw 2 of the commitments.*In 2 of those turns/s),
  ]);
  expect(readFileSync(path, "utf8")).not.toContain(await page.evaluate(() => history.state.token));
});

test("any turn in the history has a command that runs as copied", async () => {
  const game = await server.create(FAMILY);
  for (let turn = 0; turn < 9; turn++) await game.post("roll", { entropy: `-${turn}_x` });
  const page = await visit(game.created.session.links.page);
  await open(page, "History");
  await open(page, "Round 1");
  await expect.poll(() => page.locator(".history code").count()).toBe(4);
  const [{ proofs, rolls }] = (await game.get("/rounds")).json.rounds;
  const outputs = (await page.locator(".history code").allTextContents()).map((command) =>
    execFileSync("sh", ["-c", command], { encoding: "utf8" }),
  );
  expect(outputs).toEqual(
    proofs.map(({ commitment }, index) => `${commitment}  -\n${rolls[index].dice.join(" ")}\n`),
  );
});

test("a tab that lags behind another raises no alarm", async () => {
  const first = await visit(`${server.origin}/play/odd-or-even`);
  await press(first, "Odd");
  await expectText(first, ".heading", "Round 2");
  const lagging = await first.context().newPage();
  await lagging.routeWebSocket(/live$/, (socket) => socket.send("pong"));
  await lagging.goto(first.url());
  await expectText(lagging, ".heading", "Round 2");
  await press(first, "Odd");
  await expectText(first, ".heading", "Round 3");

  await press(lagging, "Even");
  await expectText(lagging, "[role=alert]", /^Your earlier guess, odd, counted\.$/);
  for (const page of [first, lagging]) await expectText(page, ".mark summary", /^Dice verified$/);
});

test("two tabs on one game keep each other's commitments", async () => {
  const first = await visit(DUEL);
  await press(first, "Roll");
  await sessionIdOf(first);
  const second = await inAnotherTab(first);
  for (const [index, page] of [first, second, first].entries()) {
    await expectText(page, ".heading", `Round ${index + 2}`);
    await press(page, "Roll");
  }
  await expectText(second, ".heading", "Round 5");
  await second.reload();
  await expectVerified(second);
});

test("a move that the server swaps for another, and calls already made, costs the green mark for good", async () => {
  const page = await visit(DUEL);
  const swap = async (route) => {
    await route.fetch({ postData: { round: 1, entropy: "chosen-by-the-server" } });
    await route.fulfill({ status: 409, json: { code: "already-moved" } });
  };
  await page.route("**/roll", swap, { times: 1 });
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 2");
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 3");
  await page.reload();
  await expectRechecked(page);
});

test("a tampered round is loud, and stays so over a reload", async () => {
  const page = await visit(DUEL);
  const tamper = async (route) => {
    const json = await (await route.fetch()).json();
    json.lastRound.proofs[0].seed = "0".repeat(64);
    await route.fulfill({ json });
  };
  await page.route("**/roll", tamper, { times: 1 });
  await press(page, "Roll", "Roll");
  await expectText(page, ".heading", "Round 3");
  await page.reload();
  await expectText(page, "[role=alert]", /Round 1 failed its check.*seed does not match/);
  await expectText(page, ".mark", "Dice check failed");
});
