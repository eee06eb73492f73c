import { expect } from "vitest";
import {
  button,
  diceIn,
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
} from "../support/browser";
import { startServer } from "../support/server";

const server = await startServer();
const play = (game, options) => visit(`${server.origin}/play/${game}`, options);
const sessionOf = async (page) => server.handle(await sessionIdOf(page)).read();
const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

async function expectEnding(page) {
  await button(page, "Play again").waitFor();
  const { players, winners, status } = await sessionOf(page);
  expect(status).toBe("finished");
  expect(await scoresOn(page)).toEqual(players.map((player) => player.score));
  if (players.length === 1) await expectPrompt(page, `Final score: ${players[0].score}`);
  else await expectPrompt(page, winners.length > 1 ? "It is a tie" : `${players[winners[0]].name} wins`);
}

test("Dice Duel, from the home page to its end, shows why it scored", async () => {
  const page = await visit(server.origin);
  await page.getByRole("link", { name: /Dice Duel/ }).click();
  await press(page, "Roll", "Roll");
  await expectText(page, ".heading", "Round 3");

  const { lastRound, leaders } = await sessionOf(page);
  for (const [index, roll] of lastRound.rolls.entries()) {
    const turn = page.locator(".turn").nth(index);
    expect(await diceIn(turn)).toEqual(roll.dice);
    expect(await turn.textContent()).toContain(`sum ${roll.sum}${roll.explanation.split(":")[0]}`);
    expect(await turn.locator(".change b").allTextContents()).toEqual(
      [roll.points, roll.opponentPoints].map(signed),
    );
  }
  const leading = await page
    .locator(".scoreboard li")
    .evaluateAll((seats) => seats.map((seat) => seat.textContent.includes("Leads")));
  expect(leading).toEqual([0, 1].map((seat) => `${leaders}` === `${seat}`));
  await press(page, "Stop");
  await expectEnding(page);
});

test("Run For It picks out the run, to its end", async () => {
  const page = await play("run-for-it");
  for (let round = 1, won = false; !won; round++) {
    await press(page, "Roll");
    await expectText(page, ".heading", `Round ${round + 1}`);
    const [roll] = (await sessionOf(page)).lastRound.rolls;
    expect(await diceIn(page.locator(".stage"))).toEqual(roll.dice);
    const steps = await page
      .locator(".run .dice > *")
      .evaluateAll((dice) =>
        dice.map((die) => (die.matches(".picked") ? +die.style.getPropertyValue("--step") : 0)),
      );
    expect(steps).toEqual(roll.dice.map((_, index) => roll.positions.indexOf(index + 1) + 1));
    won = roll.won;
  }
  await press(page, "Stop");
  await expectEnding(page);
});

test("Odd or Even against the computer, then again under another name", async () => {
  const page = await play("odd-or-even");
  await page.getByLabel("Your name").fill("Jack");
  for (const round of [1, 2, 3, 4, 5]) {
    await expectText(page, ".heading", `Round ${round} of 5`);
    await press(page, round % 2 ? "Odd" : "Even");
  }
  await expectEnding(page);
  const first = await sessionOf(page);
  expect(await diceIn(page.locator(".stage"))).toEqual(first.lastRound.rolls[0].dice);
  await expectText(page, ".changes", `Jack said odd +${first.lastRound.points[0]}`);

  await press(page, "Play again");
  expect(await page.getByLabel("Your name").inputValue()).toBe("Jack");
  await page.getByLabel("Your name").fill("Lady");
  await press(page, "Odd");
  await expectText(page, ".heading", "Round 2 of 5");
  expect(await sessionOf(page)).toMatchObject({
    roundsPlayed: 1,
    players: [{ name: "Lady" }, { kind: "computer" }],
  });
});

test("on one device, the first guess leaves no trace", async () => {
  async function afterFirstGuess(guess) {
    const page = await play("odd-or-even");
    await page.getByLabel("This device").check();
    for (const label of ["Your name", "Second player"]) await page.getByLabel(label).fill("Jack");
    await press(page, guess);
    await expectPrompt(page, "Jack (2), odd or even?");
    await button(page, guess).click({ trial: true });
    const stored = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
    expect(stored.replaceAll("odd-or-even", "")).not.toMatch(/odd|even/i);
    const focused = await page.evaluate(() => document.activeElement.tagName);
    const looks = await page
      .locator("button")
      .evaluateAll((buttons) =>
        buttons
          .map((element) => getComputedStyle(element))
          .map((style) => [...style].sort().map((name) => style.getPropertyValue(name))),
      );
    return { page, seen: [await page.locator("main").innerHTML(), focused, looks] };
  }
  const { seen } = await afterFirstGuess("Even");
  const { page, seen: seenAfterOdd } = await afterFirstGuess("Odd");
  expect(seenAfterOdd).toEqual(seen);

  expect(await diceIn(page.locator(".stage"))).toEqual([]);
  await press(page, "Even");
  await expectText(page, ".changes", /Jack \(1\) said odd.*Jack \(2\) said even/);
  await press(page, "Stop");
  await expectPrompt(page, "The game was abandoned.");
});

test("two computers play round by round, and can be skipped", async () => {
  const page = await play("odd-or-even");
  await page.getByLabel("Two computers").check();
  await press(page, "Watch");
  await expectText(page, ".call", /Round [2-4]:/);
  await press(page, "Skip to the end");
  await expectEnding(page);
});

test("looking calls no API, and a reload resumes the game", async () => {
  const page = await newPage();
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  await page.goto(`${server.origin}/play/dice-duel`, { waitUntil: "networkidle" });
  await button(page, "Roll").waitFor();
  expect(calls).toEqual([]);

  await press(page, "Roll", "Roll");
  await expectText(page, ".heading", "Round 3");
  await page.reload();
  await press(page, "Roll");
  await open(page, "History");
  await expect.poll(() => historyOn(page)).toEqual(["1 Verified", "2 Verified", "3 Verified"]);
  expect(await page.locator(".lines polyline").count()).toBe(2);

  await page.goto(`${server.origin}/play/dice-duel`);
  await page.getByRole("link", { name: "Go back to your unfinished game" }).click();
  await expectText(page, ".heading", "Round 4");
  await press(page, "Stop", "Play again");
  await button(page, "Roll").waitFor();
  expect(await page.getByRole("link", { name: /unfinished/ }).count()).toBe(0);
});

test("the rules come with a chart of the exact odds", async () => {
  const page = await play("run-for-it");
  await open(page, "Rules and odds");
  await expectText(page, ".rules", "Only one run counts");
  await expectText(page, ".bars li", /^15,625 ?rolls score ?0\n(.*\n){5}720 ?rolls score ?6$/);
});

test("a name is shown as typed, and one that is refused can be mended", async () => {
  const name = "O'Brien & <b>x</b>";
  const page = await play("dice-duel");
  await page.getByLabel("Your name").fill("x".repeat(41));
  await press(page, "Roll");
  await expectText(page, "[role=alert]", /^The name .* at most 40 characters/);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Roll");
  await expectText(page, ".turn", "sum");
  await open(page, "History");
  for (const part of [".scoreboard", ".turn-title", ".prompt", ".legend"]) await expectText(page, part, name);
  expect(await page.locator("bdi *").count()).toBe(0);
});
