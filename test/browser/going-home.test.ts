import { readdirSync, readFileSync, statSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect } from "vitest";
import {
  button,
  doorAt,
  expectPrompt,
  expectText,
  handleOf,
  invite,
  join,
  open,
  press,
  test,
  visit,
} from "../support/browser";
import { startServer } from "../support/server";
import { server } from "../support/shared-server";

test("four people play five games as they come and go, and every screen's wins equal a recount", async () => {
  const ann = await visit(`${server.origin}/play/odd-or-even?rounds=2`);
  const link = await invite(ann, "Ann");
  const [bob, cy, di] = [await join(link, "Bob"), await join(link, "Cy"), await join(link, "Di")];
  const wins = { Ann: 0, Bob: 0, Cy: 0, Di: 0 };
  const pages = { Ann: ann, Bob: bob, Cy: cy, Di: di };

  async function expectWins(present) {
    const ranked = Object.entries(wins)
      .filter(([, count]) => count > 0)
      .sort((a, b) => b[1] - a[1]);
    const line = `Wins so far: ${ranked.map((entry) => entry.join(" ")).join(", ")}$`;
    for (const page of present) await expectPrompt(page, new RegExp(line));
  }
  async function recount(present) {
    await button(present[0], "Play again").waitFor();
    const { winners, players } = await (await handleOf(server, present[0])).read();
    for (const seat of winners) wins[players[seat].name]++;
    await expectWins(present);
  }
  async function startNext(present) {
    await press(present[0], "Play again");
    for (const page of present) await button(page, "Start").waitFor();
    await expectWins(present);
  }
  /** Those who play all guess alike, and so all win. */
  async function play(present) {
    await press(present[0], "Start");
    for (const _ of [1, 2]) for (const page of present) await press(page, "Odd");
    await recount(present);
  }

  await play([ann, bob, cy, di]);
  await press(di, "Leave");
  await button(di, "Come back as Di").waitFor();
  await di.goto("about:blank");
  await startNext([ann, bob, cy]);
  await play([ann, bob, cy]);

  // After one round in which their guesses differ, one of the first two is behind.
  await startNext([ann, bob, cy]);
  await press(ann, "Start", "Odd");
  for (const page of [bob, cy]) await press(page, "Even");
  await expectText(ann, ".heading", "Round 2");
  const behind = (await (await handleOf(server, ann)).read()).leaders.includes(0) ? bob : ann;
  await open(behind, "Players");
  await press(behind, "End the game for everybody");
  await expectPrompt(behind, behind === bob ? "Ann wins with 1." : "Bob and Cy tie with 1.");
  await press(behind, "End the game");
  await expectPrompt(cy, "ended the game early.");
  await recount([ann, bob, cy]);

  await startNext([ann, bob, cy]);
  await di.goto(link);
  await press(di, "Come back as Di");
  await play([ann, bob, cy, di]);

  const [leader] = Object.keys(wins).sort((a, b) => wins[b] - wins[a]);
  await press(pages[leader], "Leave");
  await button(pages[leader], `Come back as ${leader}`).waitFor();
  const rest = Object.values(pages).filter((page) => page !== pages[leader]);
  await startNext(rest);
  await play(rest);
  expect([wins[leader], wins.Di]).toEqual([4, 3]);
});

test("Erase at a class's third game, pressed again after a failure, leaves no code and no name", async () => {
  const own = await startServer();
  const teacher = await visit(`${own.origin}/play/run-for-it?class&rounds=1`);
  await press(teacher, "Get the link");
  const link = await teacher.locator(".invite code").textContent();
  const pupil = await join(link, "Zebedee");
  await (await doorAt(own, link)).post("seats", { name: "Xanthippe" });
  for (const _ of [1, 2]) await press(teacher, "Start", "Stop", "End the game", "Play again");
  await button(teacher, "Start").waitFor();
  await pupil.waitForURL(new RegExp((await handleOf(own, teacher)).id));
  const filesWithNames = () =>
    readdirSync(own.data, { recursive: true })
      .map((name) => joinPath(own.data, name))
      .filter((path) => statSync(path).isFile() && /Zebedee|Xanthippe/.test(readFileSync(path, "latin1")));
  expect(filesWithNames().length).toBeGreaterThanOrEqual(3);

  let deletes = 0;
  await teacher.route("**/sessions/*", (route) =>
    route.request().method() === "DELETE" && ++deletes > 1 ? route.abort() : route.continue(),
  );
  await press(teacher, "Erase");
  await teacher.locator(".controls").getByRole("button", { name: "Erase" }).click();
  await press(teacher, "Give up");
  await teacher.unrouteAll();
  await press(teacher, "Erase");
  await teacher.locator(".controls").getByRole("button", { name: "Erase" }).click();

  await expectText(teacher, "h1", "You have erased this table");
  await expectText(pupil, "h1", "This table is gone");
  expect((await own.call("GET", `/lobbies/${link.split("/j/")[1]}`)).status).toBe(404);
  expect([filesWithNames(), await teacher.evaluate(() => Object.keys(localStorage))]).toEqual([[], []]);
});

test("a duel's leader finishes against a closed page with one extra press, and its player can take over again", async () => {
  const ann = await visit(`${server.origin}/play/dice-duel?rounds=5`);
  const link = await invite(ann, "Ann");
  const ben = await join(link, "Ben");
  const game = await handleOf(server, ann);
  await ben.goto("about:blank");
  await press(ann, "Roll", "Roll for Ben");
  await expectText(ann, ".hint", "Ben is away. This page makes their rolls until they are back.");
  await press(ann, "Roll");
  await expectText(ann, ".heading", "Round 3");

  await ben.goto(link);
  await expectText(ben, ".hint", "2 rolls were made for you");
  await expectText(ann, ".hint", /^$/);
  await press(ann, "Roll");
  await press(ben, "Roll");
  await expectText(ann, ".heading", "Round 4");

  await ben.goto("about:blank");
  await press(ann, "Roll", "Roll for Ben");
  await expectText(ann, ".heading", "Round 5");
  await press(ann, "Roll");
  await expectPrompt(ann, /wins, |a tie, /);
  const { rounds } = (await game.get("/rounds")).json;
  expect(rounds.map(({ standIns }) => standIns)).toEqual([[1], [1], [], [1], [1]]);
});
