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
  newPage,
  open,
  PHONE,
  press,
  sessionIdOf,
  test,
  visit,
} from "../support/browser";
import { startServer } from "../support/server";

const server = await startServer();

async function joinByCode(typed, name) {
  const page = await visit(server.origin, PHONE);
  await page.getByLabel("Have a code?").fill(typed);
  await page.keyboard.press("Enter");
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await button(page, "Leave").waitFor();
  return page;
}

async function chooseNext(page, game, ...sittingOut) {
  await press(page, "Other game");
  await page.getByLabel(game, { exact: true }).check();
  await page.getByLabel("Rounds", { exact: true }).fill("1");
  await expectSound(page);
  for (const name of sittingOut) await page.getByRole("checkbox", { name }).check();
  await press(page, `Play ${game}`);
}

test("four people play three different games from one code, with the creator's page closed after the first", async () => {
  const ann = await visit(`${server.origin}/play/run-for-it?rounds=1`);
  const link = await invite(ann, "Ann");
  const code = await ann.locator(".code").textContent();
  expect(codeOf(link)).toBe(code);
  const bob = await joinByCode(code.toLowerCase().replace("-", " "), "Bob");
  const [cy, di] = [await joinByCode(link, "Cy"), await join(link, "Di")];
  await press(cy, "Start");
  for (const page of [ann, bob, cy, di]) await press(page, "Roll");
  await expectPrompt(ann, "Wins so far: ");
  const ids = [await sessionIdOf(ann)];
  const annsBrowser = ann.context();
  await ann.close();

  await chooseNext(bob, "Odd or Even");
  await press(di, "Start");
  for (const page of [bob, cy, di]) await press(page, "Even");
  await press(cy, "Guess for Ann");
  await expectPrompt(di, /wins|tie/);
  ids.push(await sessionIdOf(di));

  await chooseNext(di, "Dice Duel", "Bob", "Cy");
  await expectText(di, ".hint", "Ann is away. The game is kept");
  await expectText(cy, ".hint", "You sit this game out");
  const annAgain = await annsBrowser.newPage();
  await annAgain.goto(link);
  await expectPrompt(annAgain, /^Ann, your roll\.Last game: /);
  for (const page of [annAgain, di]) await press(page, "Roll");
  await expectPrompt(bob, "Wins so far: ");
  ids.push(await sessionIdOf(bob));

  const games = await Promise.all(ids.map((id) => server.handle(id).read()));
  expect(games.map(({ game, status }) => `${game} ${status}`)).toEqual([
    "run-for-it finished",
    "odd-or-even finished",
    "dice-duel finished",
  ]);
  const won = games.flatMap(({ winners, players }) => winners.map((seat) => players[seat].name));
  for (const name of ["Ann", "Di"])
    await expectPrompt(bob, `${name} ${won.filter((winner) => winner === name).length}`);
  await open(bob, "Share");
  expect(await bob.locator(".panel h2").first().textContent()).toBe("To see the result");
});

test("a tapped name can be changed, and the next game's name field has it", async () => {
  const page = await visit(`${server.origin}/play/dice-duel`, PHONE);
  const guest = await join(await invite(page, "Tmo"), "Ann");
  await press(page, "Rename Tmo");
  await expectSound(page);
  await page.keyboard.type("Tom\n");
  await expectPrompt(guest, "Waiting for Tom");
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

test("the screen is kept awake during a game with others, and only then", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate("locks")).toBe(count);
  await page.goto(`${server.origin}/play/dice-duel`);
  await press(page, "Roll");
  await expectText(page, ".heading", "Round 2");
  await expectLocks(0);
  await page.goto(`${server.origin}/play/dice-duel`);
  await invite(page, "Jack");
  await expectLocks(1);
  await press(page, "Stop", "Abandon");
  await expectLocks(0);
});
