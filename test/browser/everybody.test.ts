// At a table of any size, on any screen, every name and score can be seen.

import { expect } from "vitest";
import { expectText, newPage, press, privateLinkOf, test } from "../support/browser";
import { countTo } from "../support/client";
import { server } from "../support/shared-server";

const COUNTS = [...countTo(12), 20, 40];
const NAMES = ["Christopher", "Zoë", "Mary-Jane Watts"];
const LAPTOP = { name: "laptop", width: 1366, height: 680 };
const SCREENS = {
  player: [
    { name: "phone", width: 375, height: 553, mayScroll: true },
    { name: "tablet", width: 768, height: 1024, mayScroll: true },
    LAPTOP,
  ],
  projector: [
    { name: "projector", width: 1024, height: 768 },
    { name: "projector", width: 1280, height: 720 },
    { name: "projector", width: 1920, height: 1080 },
  ],
};

/** Runs in the page. Gives the names and scores that a reader cannot see. */
async function unseenOn({ width, mayScroll }) {
  do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  while (innerWidth !== width);
  const isSeen = (part) => {
    if (mayScroll) part.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isHit = (y) => part.closest("li").contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= width && right - left > 5 && [top + 3, bottom - 3].every(isHit);
  };
  // A script can scroll a box that hides its overflow, but a reader cannot.
  const isForced = (box) =>
    box &&
    ((box.scrollTop > 0 && getComputedStyle(box).overflowY === "hidden") || isForced(box.parentElement));
  scrollTo(0, 0);
  return [...document.querySelectorAll(":is(.felt, .bench) li :is(bdi, .score)")]
    .filter((part) => !isSeen(part) || isForced(part))
    .map((part) => part.textContent);
}

const CASES = COUNTS.flatMap((count) => Object.keys(SCREENS).map((role) => ({ count, role })));

test.for(CASES)("a $role sees all of $count", async ({ count, role }) => {
  const page = await newPage();
  const devTools = await page.context().newCDPSession(page);
  const faults = [];
  async function look(stop, rowCount) {
    await expect.poll(() => page.locator(":is(.felt, .bench) li").count()).toBe(rowCount);
    // Painting each size takes time, and only the layout is checked.
    await page.evaluate("document.body.style.opacity = 0");
    for (const screen of SCREENS[role]) {
      const { name, width, height } = screen;
      await devTools.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      });
      const unseen = await page.evaluate(unseenOn, screen);
      if (unseen.length > 0) faults.push(`${stop}, ${name} of ${width}×${height}: ${unseen.join(", ")}`);
    }
  }

  const isPlayer = role === "player";
  const names = countTo(count).map((number) => `${NAMES[number % 3]} ${number}`);
  // The last to come would fill a class's table, which then starts by itself.
  const last = count === 40 ? names.pop() : null;
  const table = isPlayer ? { hosts: "everybody", players: [names[0]] } : { hosts: "creator", players: [] };
  const host = await server.createTable({ ...table, totalRounds: 2 }, names.slice(table.players.length));
  await page.goto(privateLinkOf(host));
  await page.getByRole("button", { name: /^Go on as/ }).click();
  await look("lobby", names.length);

  if (count === 1) {
    // A lobby needs two, so one plays alone.
    await page.goto(`${server.origin}/play/run-for-it?rounds=2`);
    for (const stop of ["Round 2", "2 rounds"]) {
      await press(page, "Roll");
      await expectText(page, ".heading", stop);
      await look(stop, 1);
    }
    return expect(faults).toEqual([]);
  }

  if (last) await host.door.post("seats", { name: last });
  await host.post("start");
  async function playRound(round) {
    for (let seat = 0; seat < count; seat++) await host.post("stand-in", { round, seat });
  }
  async function lookWithAndWithoutBench(stop) {
    await look(stop, count);
    const latecomers = [];
    for (const name of NAMES)
      latecomers.push((await host.door.post("seats", { name, wait: true })).json.token);
    await look(`${stop} with a bench`, count + NAMES.length);
    for (const token of latecomers) await host.as(token).post("leave");
  }
  await playRound(1);
  await expectText(page, ".heading", "Round 2");
  await lookWithAndWithoutBench("play");
  await playRound(2);
  await expectText(page, ".heading", "2 rounds");
  await lookWithAndWithoutBench("end");
  expect(faults).toEqual([]);
});

test("a pupil's laptop shows the whole lobby", async () => {
  const host = await server.createTable({ hosts: "creator", players: [] }, Array(30).fill("Sam"));
  const page = await newPage({ viewport: { width: LAPTOP.width, height: LAPTOP.height } });
  await page.goto(host.created.lobby.url);
  await expectText(page, ".people", "Sam (30)");
  expect(await page.evaluate(unseenOn, LAPTOP)).toEqual([]);
});

test("a laptop shows a duel's whole bench", async () => {
  const host = await server.createTable({ game: "dice-duel" }, ["Ann"]);
  for (const number of countTo(10))
    await host.door.post("seats", { name: `Christopher ${number}`, wait: true });
  const page = await newPage({ viewport: { width: LAPTOP.width, height: LAPTOP.height } });
  await page.goto(`${host.created.session.links.page}#token=${host.token}`);
  await press(page, "Go on as Host");
  await expectText(page, ".hint", "Ann is away");
  expect(await page.evaluate(unseenOn, LAPTOP)).toEqual([]);
});
