import { expect } from "vitest";
import {
  button,
  choose,
  diceIn,
  expectPrompt,
  expectText,
  expectVerified,
  historyOn,
  newPage,
  open,
  PHONE,
  press,
  scoresOn,
  sessionIdOf,
  test,
  visit,
} from "../support/browser";
import { times } from "../support/client";
import { server } from "../support/shared-server";

const play = (game, options) => visit(`${server.origin}/play/${game}`, options);
const sessionOf = async (page) => server.handle(await sessionIdOf(page)).read();
const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

async function expectEnding(page) {
  await button(page, "Play again").waitFor();
  const { players, winners, status } = await sessionOf(page);
  expect(status).toBe("finished");
  expect(await scoresOn(page)).toEqual(players.map((player) => player.score));
  if (players.length === 1) await expectPrompt(page, `Final score: ${players[0].score}`);
  else await expectPrompt(page, winners.length > 1 ? "tie" : `${players[winners[0]].name} wins`);
}

test("Dice Duel, from the home page to its end, shows why it scored", async () => {
  const page = await visit(server.origin);
  await page.getByRole("link", { name: /Dice Duel/ }).click();
  await press(page, "Roll", "Roll");
  await expectText(page, ".heading", "Round 3");

  const { lastRound, leaders } = await sessionOf(page);
  const names = ["Player 1", "The computer"];
  for (const [index, roll] of lastRound.rolls.entries()) {
    const turn = page.locator(".turn").nth(index);
    expect(await diceIn(turn)).toEqual(roll.dice);
    const reason =
      roll.rule === "doubles"
        ? `Doubles, so ${names[index]} gains the factors of ${roll.sum}: ${roll.explanation.match(/are (.*):/)[1]}.`
        : `${roll.explanation.split(":")[0]}, so ${names[roll.points > 0 ? index : 1 - index]} gains.`;
    expect(await turn.textContent()).toContain(`sum ${roll.sum}${reason}`);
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

test("three people play by the family rules on one tablet, and see each roll as it is made", async () => {
  const names = ["Ann", "Bob", "Cy"];
  const page = await play("run-for-it", { viewport: { width: 768, height: 1024 } });
  await choose(page);
  await expect.poll(() => page.evaluate(() => document.activeElement.type)).toBe("radio");
  for (const label of ["Several on this device", /^Family/]) await page.getByLabel(label).check();
  await press(page, "Add a player");
  for (const [seat, name] of names.entries()) await page.getByLabel(`Player ${seat + 1}`).fill(name);
  await expectText(page, ".heading", "Round 1, to 100");
  await page.locator(".setup select").selectOption("Some rounds");
  await page.getByLabel("Rounds", { exact: true }).fill("1");

  for (const name of names) {
    await expectPrompt(page, `${name}, your roll.`);
    await press(page, "Roll");
    await expectText(page, ".call bdi", name);
    const { game, partialRound, lastRound } = await sessionOf(page);
    const { rolls, scores } = partialRound ?? lastRound;
    const { dice, runs } = rolls.at(-1);
    const shown = [
      await diceIn(page.locator(".stage")),
      await page.locator(".picked").count(),
      await scoresOn(page),
    ];
    expect([game, ...shown]).toEqual(["run-for-it-family", dice, runs.flat().length, scores]);
  }
  await expectEnding(page);
  await expectVerified(page);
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

test("Run For It against the computer shows both rolls, and a bad target is refused before any request", async () => {
  const page = await play("run-for-it");
  await choose(page, "Me and the computer");
  await page.locator(".setup select").selectOption("To a target");
  await page.getByLabel("Points", { exact: true }).fill("1001");
  await expectText(page, "[role=alert]", "Points must be a whole number from 1 to 1000.");
  await page.getByLabel("Points", { exact: true }).fill("30");
  await press(page, "Roll");
  const { lastRound, targetScore } = await sessionOf(page)
    .then(() => expectText(page, ".heading", "Round 2, to 30"))
    .then(() => sessionOf(page));
  expect([targetScore, await diceIn(page.locator(".stage"))]).toEqual([
    30,
    lastRound.rolls.flatMap(({ dice }) => dice),
  ]);
});

test("Odd or Even with the address's player and length, then a new game under another name", async () => {
  const page = await play("odd-or-even?player=Jack&rounds=2");
  await press(page, "Even", "Odd");
  await expectEnding(page);
  const first = await sessionOf(page);
  expect(await diceIn(page.locator(".stage"))).toEqual(first.lastRound.rolls[0].dice);
  await expectText(page, ".changes", `Jack said odd +${first.lastRound.points[0]}`);

  await press(page, "New game");
  await page.locator(".setup").waitFor();
  expect(await page.getByLabel("Your name").inputValue()).toBe("Jack");
  await page.getByLabel("Your name").fill("Lady");
  await press(page, "Odd");
  await expectText(page, ".heading", "Round 2 of 2");
  expect(await sessionOf(page)).toMatchObject({
    roundsPlayed: 1,
    players: [{ name: "Lady" }, { kind: "computer" }],
  });
});

test("on one device, the first guess leaves no trace", async () => {
  async function afterFirstGuess(guess) {
    const page = await play("odd-or-even");
    await choose(page, "this device");
    await page.getByLabel("Player 1").fill("Jack");
    await page.getByLabel("Player 2").fill("Jill");
    await press(page, guess);
    await expectPrompt(page, "Pass the device to Jill.");
    await button(page, "I am Jill").click({ trial: true });
    const stored = await page.evaluate(() =>
      JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]),
    );
    expect(stored.replaceAll("odd-or-even", "")).not.toMatch(/odd|even/i);
    const focused = await page.evaluate(() => document.activeElement.tagName);
    const looks = await page
      .locator("button")
      .evaluateAll((buttons) =>
        buttons
          .map((element) => getComputedStyle(element))
          .map((style) => [...style].sort().map((name) => style.getPropertyValue(name))),
      );
    const html = (await page.locator("main").innerHTML()).replace(/<time.*<\/time>/, "");
    return { page, seen: [html, focused, looks] };
  }
  const { seen } = await afterFirstGuess("Even");
  const { page, seen: seenAfterOdd } = await afterFirstGuess("Odd");
  expect(seenAfterOdd).toEqual(seen);

  expect(await diceIn(page.locator(".stage"))).toEqual([]);
  await press(page, "I am Jill", "Even");
  await expectText(page, ".changes", /Jack said odd.*Jill said even/);
  await press(page, "Stop", "End the game");
  await expectPrompt(page, /The game ended early/);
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
  await expect.poll(() => historyOn(page)).toEqual([1, 2, 3]);
  await expectVerified(page);
  expect(await page.locator("figure > .lines polyline").count()).toBe(2);
});

test("the odds stand beside this game's rolls, with a link to the outcome file", async () => {
  const game = await server.create({ game: "run-for-it" });
  await times(20, () => game.post("roll"));
  const page = await visit(game.created.session.links.page);
  await page.route("**/odds", (route) => route.abort());
  await open(page, "Rules and odds");
  await expectText(page, ".rules", "Only one run counts");
  await expectText(
    page,
    "caption",
    /a roll scores 1.52 on average. In this game it is [\d.]+, from 20 rolls./,
  );
  const { rounds } = (await game.get("/rounds")).json;
  const row = (count, points) => [
    `${points}`,
    `${(count / 466.56).toFixed(1)}%`,
    ((count * 20) / 46_656).toFixed(1),
    `${rounds.filter((round) => round.points[0] === points).length}`,
  ];
  await expect
    .poll(() => page.locator(".odds tbody :is(th, td)").allTextContents())
    .toEqual([15_625, 11_529, 8162, 5460, 3360, 1800, 720].flatMap(row));
  expect(await page.getByRole("link", { name: /CSV/ }).getAttribute("href")).toBe("/outcomes/run-for-it.csv");
});

test("the history labels each guess, shows the points of each roll, and goes back past 200 rounds", async () => {
  const guessing = await server.create({ game: "odd-or-even", players: ["Jack"] });
  const { lastRound } = (await guessing.post("guess", { guess: "odd" })).json;
  const page = await visit(guessing.created.session.links.page);
  await open(page, "History");
  const [{ sum, parity }] = lastRound.rolls;
  const lines = ["Jack", "The computer"].map(
    (name, seat) =>
      `${name}said ${lastRound.guesses[seat]}+${lastRound.points[seat]}total ${lastRound.scores[seat]}`,
  );
  await expectText(page, ".lines-of-round li", [`The dealer${sum}, ${parity}`, ...lines].join("\n"));

  const long = await server.create({ game: "dice-duel" });
  await times(230, () => long.post("roll"));
  await page.goto(long.created.session.links.page);
  await open(page, "History");
  const {
    rolls: [roll],
    scores,
    points,
  } = (await long.read()).lastRound;
  await expectText(page, ".history > li:first-child .what b", signed(roll.points));
  const totals = [scores[0] - points[0] + roll.points, scores[1]].map((total) =>
    `total ${total}`.replace("-", "−"),
  );
  await expectText(page, ".history > li:first-child .total", totals.join("\n"));
  for (let shown = 34; shown < 230; shown += 34) {
    await expect.poll(async () => (await historyOn(page)).length).toBe(shown);
    await press(page, "Show earlier rounds");
  }
  await expect.poll(async () => (await historyOn(page)).slice(0, 2)).toEqual([1, 2]);
});

test("the name field is in sight on a phone, refuses a long name at once, and shows a name as typed", async () => {
  const name = "O'Brien & <b>x</b>";
  const page = await play("dice-duel", PHONE);
  const [field, roll] = [
    await page.getByLabel("Your name").boundingBox(),
    await button(page, "Roll").boundingBox(),
  ];
  expect([field.y < roll.y, roll.y + roll.height <= PHONE.viewport.height]).toEqual([true, true]);
  await page.getByLabel("Your name").fill("x".repeat(41));
  await expectText(page, "[role=alert]", "A name must have at most 40 characters.");
  expect(await button(page, "Roll").getAttribute("aria-disabled")).toBe("true");

  await page.getByLabel("Your name").fill(name);
  await press(page, "Roll");
  await expectText(page, ".turn", "sum");
  await open(page, "History");
  for (const part of [".scoreboard", ".turn-title", ".prompt", ".legend"]) await expectText(page, part, name);
  expect(await page.locator("bdi *").count()).toBe(0);
});

test("two names that differ at their ends are not cut, at any width", async () => {
  const players = ["Christopher Anderson", { name: "Christopher Andrews", kind: "human" }];
  const game = await server.create({ game: "dice-duel", players });
  for (const _ of players) await game.post("roll");
  const page = await visit(game.created.session.links.page);
  await expectPrompt(page, "Waiting for Christopher Anderson");
  const cut = (names) =>
    names
      .filter((name) => name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight + 4)
      .map((name) => name.parentElement.className);
  for (const width of [320, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.locator(":is(.felt, .prompt) bdi").evaluateAll(cut)).toEqual([]);
  }
});

test("under a browser's translation, text goes on changing, and names are left alone", async () => {
  const page = await play("dice-duel");
  await page.getByLabel("Your name").fill("Rose");
  // As Chrome does it: each text node gives way to elements, now and whenever one appears.
  await page.evaluate(() => {
    function translate() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter(
        ({ parentElement }) => parentElement.translate && !parentElement.closest("font"),
      )) {
        node.replaceWith(
          Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }),
        );
      }
    }
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });
  for (const round of [2, 3]) {
    await press(page, "ROLL");
    await expectText(page, ".heading", new RegExp(`^DICE DUELROUND ${round}$`));
    await expectPrompt(page, /^Rose, YOUR ROLL\.$/);
    const { players, lastRound } = await sessionOf(page);
    expect(await scoresOn(page)).toEqual(players.map(({ score }) => score));
    await expectText(
      page,
      ".turn-title",
      `RoseSUM ${lastRound.rolls[0].sum}\nThe computerSUM ${lastRound.rolls[1].sum}`,
    );
  }
  await press(page, "STOP");
  await expectPrompt(
    page,
    /^(\w[\w ]* WINS|IT IS A TIE), \S+ TO \S+\.(A TIE COUNTS AS A WIN FOR EACH\. )?WINS SO FAR: (Rose|The computer) 1/,
  );
  await expectText(page, ".controls", /^PLAY AGAINNEW GAME$/);
});
