// A slow double tap does one thing. The page's clock is stopped, so that the taps are exactly 450 ms apart.

import { expect } from "vitest";
import {
  button,
  choose,
  expectPrompt,
  expectText,
  press,
  sessionIdOf,
  test,
  visit,
} from "../support/browser";
import { countTo } from "../support/client";
import { server } from "../support/shared-server";

const visitSlowly = async (url) => {
  const page = await visit("about:blank", { hasRealPauses: true });
  await page.clock.install();
  await page.goto(url);
  return page;
};
const seated = ({ id, token }) =>
  visitSlowly(`${server.origin}/embed/dice-duel#session=${id}&token=${token}`);

/** Taps `label`, and `next` once `hasChanged` has seen the page change. Gives the requests that the second tap made. */
async function doubleTap(page, label, hasChanged, next) {
  await button(page, label).waitFor();
  await page.clock.runFor(1000);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  await button(page, label).click();
  await hasChanged();
  const requests = [];
  page.on("request", (request) => request.method() === "POST" && requests.push(request.url()));
  await page.clock.runFor(450);
  const ignores = await button(page, next).getAttribute("aria-disabled");
  await button(page, next).click({ force: true });
  await page.clock.runFor(300);
  expect([ignores, await button(page, next).getAttribute("aria-disabled")]).toEqual(["true", "false"]);
  await page.clock.resume();
  return requests;
}

test("on a shared device and after Play again, it makes no guess", async () => {
  const page = await visitSlowly(`${server.origin}/play/odd-or-even?rounds=1`);
  await choose(page, "this device");
  await press(page, "Odd");
  expect(await doubleTap(page, "I am Player 2", () => expectPrompt(page, "odd or even?"), "Odd")).toEqual([]);
  await page.goto(`${server.origin}/play/odd-or-even?rounds=1`);
  await press(page, "Odd");
  expect(
    await doubleTap(page, "Play again", () => expectText(page, ".heading", "Round 1 of 1"), "Odd"),
  ).toEqual([]);
});

test("it stands in for one player, and not the next as well", async () => {
  const host = await server.createTable({}, ["Bob", "Cy"]);
  for (const action of ["start", "roll"]) await host.post(action);
  const page = await seated(host);
  expect(
    await doubleTap(page, "Roll for Bob", () => expectPrompt(page, "Waiting for Cy"), "Roll for Cy"),
  ).toEqual([]);
});

test("the last pupil to roll sees their dice", async () => {
  const host = await server.createTable({}, countTo(8).map(String));
  await host.post("start");
  for (const guest of host.guests) await guest.post("roll");
  const page = await seated(host);
  expect(await doubleTap(page, "Roll", () => expectText(page, ".heading", "Round 2"), "Roll")).toEqual([]);
  expect(await page.locator(".stage svg.die").count()).toBe(6);
});

test("it removes one guest, and does not press what comes next", async () => {
  const page = await seated(await server.createTable({}, ["Ann", "Bob"]));
  await page.clock.runFor(1000);
  await press(page, "Remove Ann");
  const hasGone = () => expectText(page, ".people bdi", /^Host\nBob$/);
  expect(await doubleTap(page, "Remove", hasGone, "Start")).toEqual([]);
});

test("a page that has just loaded takes a press, and one player rolls as fast as replies come", async () => {
  const page = await visit("about:blank", { hasRealPauses: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(`${server.origin}/play/dice-duel`);
  for (const round of [2, 3, 4]) {
    await button(page, "Roll").click({ force: true });
    await expectText(page, ".heading", `Round ${round}`);
  }
  expect((await server.handle(await sessionIdOf(page)).read()).roundsPlayed).toBe(3);
});
