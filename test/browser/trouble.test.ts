import { expect } from "vitest";
import {
  button,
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
import { startServer } from "../support/server";

const server = await startServer();
const DUEL = `${server.origin}/play/dice-duel`;
const roundsPlayed = async (page) => (await server.handle(await sessionIdOf(page)).read()).roundsPlayed;

test("a double click counts once, even when the reply beats its second half", async () => {
  const page = await visit(DUEL);
  await page.clock.install();
  await button(page, "Roll").hover();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.down();
  await page.mouse.up();
  await expectText(page, ".heading", "Round 2");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.clock.resume();
  await press(page, "Stop");
  await expectText(page, ".heading", "1 round");
});

test("a move whose reply was lost is sent again, and counts once", async () => {
  const page = await newPage();
  const sent = [];
  await withoutSockets(page);
  await page.route("**/roll", async (route) => {
    const response = await route.fetch();
    await (sent.push(route.request().postDataJSON()) === 1 ? route.abort() : route.fulfill({ response }));
  });
  await page.goto(DUEL);
  await press(page, "Roll");
  await expect.poll(() => sent).toHaveLength(2);
  expect(sent[1]).toEqual({ ...sent[0], round: 1 });
  await expectText(page, ".mark", "Dice verified");
  expect(await roundsPlayed(page)).toBe(1);
});

test("offline before the first move: a message, and a way on", async () => {
  const page = await visit(DUEL);
  await page.context().setOffline(true);
  await press(page, "Roll");
  await expectText(page, "[role=alert]", "You are offline");
  await button(page, "Try again").waitFor();
  await page.context().setOffline(false);
  await expectText(page, ".heading", "Round 2");
});

test("a Stop that failed is not sent later by itself", async () => {
  const page = await visit(DUEL);
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 2");
  await page.context().setOffline(true);
  await press(page, "Stop");
  await expectText(page, "[role=alert]", "You are offline");
  await page.context().setOffline(false);
  await expectText(page, "[role=alert]", /^$/);
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 3");
});

test("a move that the server swaps for another, and calls already made, is marked for good", async () => {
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
  await expectText(page, ".mark", "Not the move you sent");
});

test("two tabs on one game keep each other's commitments", async () => {
  const first = await visit(DUEL);
  await press(first, "Roll");
  await sessionIdOf(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const [index, page] of [first, second, first].entries()) {
    await expectText(page, ".heading", `Round ${index + 2}`);
    await press(page, "Roll");
  }
  await expectText(second, ".heading", "Round 5");
  await second.reload();
  await open(second, "History");
  await expect.poll(() => historyOn(second)).toEqual([1, 2, 3, 4].map((round) => `${round} Verified`));
});

test("rate-limited: a message, and a way on", async () => {
  const page = await visit(DUEL);
  await page.route("**/sessions", (route) => route.fulfill({ status: 429, json: { code: "rate-limited" } }), {
    times: 1,
  });
  await press(page, "Roll");
  await expectText(page, "[role=alert]", "Too many requests");
  await press(page, "Try again");
  await expectText(page, ".heading", "Round 2");
});

test("a game that expires while open says so, and offers a new one", async () => {
  const brief = await startServer({ flags: ["--session-ttl", "2"] });
  const page = await visit(`${brief.origin}/play/run-for-it`);
  await press(page, "Roll");
  await expectText(page, "[role=alert]", /This game is gone.*expired/);
  await page.getByRole("link", { name: /Run For It/ }).click();
  await button(page, "Roll").waitFor();
});

test.for([
  ["/play/yahtzee", "There is no such game"],
  ["/embed/yahtzee", "There is no such game"],
  ["/s/made-up", "This game is gone"],
  ["/nothing/here", "There is no such page"],
])("%s says what is missing, and offers the games", async ([path, title]) => {
  const page = await visit(server.origin + path);
  await expectText(page, "h1", title);
  expect(await page.locator(".cards a").count()).toBe(3);
});

test("the quiet mark opens the proof, which has this browser's fresh entropy", async () => {
  const page = await visit(DUEL);
  await press(page, "Roll", "Roll");
  await expectText(page, ".heading", "Round 3");
  await open(page, "Dice verified");
  const { rounds } = (await server.handle(await sessionIdOf(page)).get("/rounds")).json;
  await expectText(page, ".proof", rounds[1].proof.seed);
  expect(new Set(rounds.map((round) => round.proof.entropy[0].match(/^\w{32}$/)[0])).size).toBe(2);
  await expectText(await visit(page.url()), ".mark", "Dice not witnessed");
});

const other = await server.create({ game: "dice-duel" });
const soundButForeign = (await other.post("roll")).json.lastRound;

test.for([
  ["seed", (round) => ({ ...round, proof: { ...round.proof, seed: "0".repeat(64) } }), "seed does not match"],
  [
    "die",
    (round) => ({
      ...round,
      rolls: round.rolls.map((roll) => ({ ...roll, dice: roll.dice.map((die) => 7 - die) })),
    }),
    "dice do not follow",
  ],
  ["whole round", () => soundButForeign, "not the one shown before"],
])("a tampered %s is loud, and stays so", async ([, tamper, reason]) => {
  const page = await visit(DUEL);
  await page.route(
    "**/roll",
    async (route) => {
      const session = await (await route.fetch()).json();
      await route.fulfill({ json: { ...session, lastRound: tamper(session.lastRound) } });
    },
    { times: 1 },
  );
  await press(page, "Roll", "Roll");
  await expectText(page, ".heading", "Round 3");
  await expectText(page, "[role=alert]", new RegExp(`Round 1 failed its check.*${reason}`));
  await expectText(page, ".mark", "Dice check failed");
});
