import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  button,
  diceIn,
  doorAt,
  expectPrompt,
  expectSound,
  expectText,
  join,
  open,
  PHONE,
  press,
  privateLinkOf,
  test,
  visit,
} from "../support/browser";
import { countTo } from "../support/client";
import { server } from "../support/shared-server";

const bottomOf = (element) => element.getBoundingClientRect().bottom + scrollY;

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const fullNames = (count) => countTo(count).map((number) => `Christopher Brown ${number}`);
const classOf = (names, more) =>
  server.createTable({ game: "run-for-it", players: [], hosts: "creator", ...more }, names);

async function projectorAt(host, options = PROJECTOR) {
  const page = await visit(privateLinkOf(host), options);
  await press(page, "Go on as the host");
  return page;
}

/** Those of the parts that are cut off, lie below the screen or are set smaller than that. */
function unreadable(page, selector, size) {
  return page.locator(selector).evaluateAll((parts, least) => {
    const isBad = (part) =>
      part.getBoundingClientRect().bottom + scrollY > innerHeight ||
      part.scrollHeight > part.clientHeight + 8 ||
      Number.parseFloat(getComputedStyle(part).fontSize) < least;
    return parts.length > 0 ? parts.filter(isBad).map((part) => part.textContent) : ["nothing"];
  }, size);
}

test("a class of 40 fits a projector and a phone, and takes its moves away", async () => {
  const names = countTo(39).map((number) => `Pupil ${number}`);
  const host = await classOf(names);
  const phone = await join(host.created.lobby.url, "Zoe", PHONE);
  const projector = await projectorAt(host);
  for (const guest of host.guests.slice(2)) await guest.post("roll");
  await press(phone, "Roll");
  await expectText(projector, ".awaited bdi", /^Pupil 1\nPupil 2$/);
  await press(projector, "Roll for Pupil 1 and Pupil 2");
  await expectText(projector, ".stage caption", "from 40 rolls");

  const { rolls, proofs } = (await host.read()).lastRound;
  await expect.poll(() => diceIn(phone.locator(".stage"))).toEqual(rolls[39].dice);
  expect(await button(phone, "Roll").evaluate(bottomOf)).toBeLessThanOrEqual(PHONE.viewport.height);
  const [own, list] = [
    await phone.locator(".yours").boundingBox(),
    await phone.locator(".crowd").boundingBox(),
  ];
  expect(own.y + own.height).toBeLessThanOrEqual(list.y + list.height + 1);
  await expectText(projector, ".heading .code", host.code);
  expect(await unreadable(projector, ".crowd bdi, .code, .heading > p", 24)).toEqual([]);
  expect(await unreadable(projector, ".odds tbody th, .chance, .controls .primary", 18)).toEqual([]);
  const middles = (parts) =>
    parts.map((part) => part.getBoundingClientRect()).map(({ y, height }) => y + height / 2);
  const [label, bars] = await projector
    .locator(".odds tbody tr:first-child :is(th, .bars)")
    .evaluateAll(middles);
  expect(Math.abs(label - bars)).toBeLessThan(2);
  for (const page of [projector, phone]) await expectSound(page);

  await open(projector, "History");
  const [download] = await Promise.all([
    projector.waitForEvent("download"),
    projector.getByText("Download the moves").click(),
  ]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n"),
  ).toHaveLength(41);
  await open(projector, "Round 1");
  expect(
    execFileSync("sh", ["-c", await projector.locator(".history code").textContent()], { encoding: "utf8" }),
  ).toBe(`${proofs[0].commitment}  -\n${rolls.flatMap(({ dice }) => dice).join(" ")}\n`);
});

test("the home page leads a teacher to a code, and after the game to an empty table for the next class", async () => {
  const page = await visit(server.origin, PROJECTOR);
  await page.getByRole("link", { name: "Open a table for your class" }).click();
  await press(page, "Get the link");
  await expectPrompt(page, "The game starts by itself at 40 players.");
  const link = await page.locator(".invite code").textContent();
  const door = await doorAt(server, link);
  for (const number of countTo(12)) await door.post("seats", { name: `Pupil ${number}` });
  await press(page, "Start");
  await page.locator(".crowd").waitFor();
  expect(await unreadable(page, ".crowd bdi", 40)).toEqual([]);

  await press(page, "Stop", "End the game", "New class");
  await expectText(page, ".lobby .code", /\w/);
  const next = await doorAt(server, await page.locator(".invite code").textContent());
  expect([next.token === door.token, await next.read()]).toMatchObject([
    false,
    { hosts: "creator", players: [], previousId: null },
  ]);
});

test("under a browser's bars, 36 full names fit, and one that has left is renamed in place after the end", async () => {
  const host = await classOf(fullNames(36), { totalRounds: 1 });
  const page = await projectorAt(host, { viewport: { width: 1280, height: 590 } });
  await expectPrompt(page, "36 are seated");
  expect(await unreadable(page, ".people bdi, .prompt, .controls .primary", 16)).toEqual([]);
  await host.post("start");
  await host.post("leave", { player: 36 });
  await host.post("stand-in");
  await button(page, "Rename Christopher Brown 36").click({ trial: true });
  await page.evaluate("scrollTo(0, 0)");
  await press(page, "Rename Christopher Brown 36");
  await expectText(page, "label:has(:focus)", "New name");
  expect([
    await unreadable(page, ".crowd bdi, .odds caption, .controls *", 14),
    await page.evaluate("scrollY"),
  ]).toEqual([[], 0]);
  await page.keyboard.type("Kit\n");
  await expectText(page, ".crowd .absent bdi", "Kit");
});

test("the standings and the chart's bars show on paper from the dark theme, and the bars in forced colours", async () => {
  const host = await classOf(fullNames(30), { totalRounds: 1 });
  for (const action of ["start", "stand-in"]) await host.post(action);
  const page = await projectorAt(host, { colorScheme: "dark", viewport: { width: 720, height: 1000 } });
  await page.locator(".bars .seen").first().waitFor({ state: "attached" });
  const styleOf = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((part, property) => getComputedStyle(part)[property], name);
  const barColours = () =>
    Promise.all([".expected", ".seen"].map((bar) => styleOf(`.bars ${bar}`, "borderTopColor")));

  await page.emulateMedia({ media: "print" });
  expect(await unreadable(page, ".crowd, .crowd bdi, .odds tbody th", 16)).toEqual([]);
  expect([
    await styleOf(".crowd li:last-child bdi", "color"),
    await styleOf(".prompt", "color"),
    ...(await barColours()),
  ]).toEqual(["rgb(0, 0, 0)", "rgb(0, 0, 0)", "rgb(136, 136, 136)", "rgb(0, 0, 0)"]);

  await page.emulateMedia({ media: "screen", forcedColors: "active" });
  expect(new Set([...(await barColours()), await styleOf("body", "backgroundColor")]).size).toBe(3);
});

test("a small projector shows all 40 pupils and the bench, and its tags can be read", async () => {
  const host = await classOf(fullNames(40), { totalRounds: 1 });
  await host.door.post("seats", { name: "Latecomer", wait: true });
  const page = await projectorAt(host);
  await expectText(page, ".bench", "Latecomer");
  for (const [width, height] of [
    [1280, 720],
    [800, 600],
    [854, 480],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => unreadable(page, ".view, .heading, .crowd bdi, .bench li, .code, .controls .primary", 10))
      .toEqual([]);
  }

  await host.post("stand-in");
  await page.locator(".tag.away").first().waitFor();
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect.poll(() => unreadable(page, ".crowd .tag", 14)).toEqual([]);
});

test.for([2, 8, 30])(
  "paper has the date and %i whole names, and no panel, button or token",
  async (count) => {
    const names = countTo(count).map((number) => `Maximiliana Wolfeschlegelstein-Brown ${number}`);
    const host = await classOf(names, { totalRounds: 1 });
    const page = await projectorAt(host, { viewport: { width: 720, height: 1000 } });
    for (const title of ["Share", "To go on in another browser", "Rules and odds"]) await open(page, title);
    await expectText(page, ".private code", host.token);
    await page.emulateMedia({ media: "print" });
    async function expectCleanPaper() {
      const printed = await page.locator("body").innerText();
      for (const text of [host.token, host.code, "Copy", "Share", "away"])
        expect(printed).not.toContain(text);
      for (const text of [`${new Date().getFullYear()}`, ...names]) expect(printed).toContain(text);
      const isCut = (name) => {
        const words = document.createRange();
        words.selectNodeContents(name);
        const box = (name.closest("li") ?? document.body).getBoundingClientRect();
        const { right, bottom } = words.getBoundingClientRect();
        return name.scrollHeight > name.clientHeight + 2 || right > box.right + 1 || bottom > box.bottom + 2;
      };
      expect(
        await page.evaluate(
          `[...document.querySelectorAll(":is(.felt, .prompt) bdi")].filter(${isCut}).length`,
        ),
      ).toBe(0);
      expect(await page.locator(".qr:visible, button:visible:not(.rename)").count()).toBe(0);
    }
    await expectCleanPaper();
    await host.post("start");
    while ((await host.read()).next) await host.post("stand-in");
    await expectPrompt(page, "Wins so far");
    await expectCleanPaper();
  },
);

test("after Erase, the teacher goes on to the next class, and no pupil's browser keeps a name", async () => {
  const host = await classOf(["Classmate"], { totalRounds: 1 });
  const pupil = await join(host.created.lobby.url, "Zoe");
  const absent = await join(host.created.lobby.url, "Kit");
  const teacher = await projectorAt(host);
  await press(teacher, "Stop", "End the game", "Play again");
  for (const page of [pupil, absent]) await expectPrompt(page, "Last game");
  await absent.goto("about:blank");
  const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
  expect(await stored(pupil)).toContain("Classmate");

  await press(teacher, "Erase");
  await teacher.locator(".controls button", { hasText: "Erase" }).click();
  await expectText(teacher, ":focus", "You have erased this table");
  await expectText(pupil, "h1", "This table is gone");
  await absent.goto(host.created.lobby.url);
  for (const page of [pupil, absent]) await expect.poll(() => stored(page)).not.toContain("Classmate");

  await press(teacher, "New class");
  await expectText(teacher, ".lobby .code", /\w/);
  const next = await doorAt(server, await teacher.locator(".invite code").textContent());
  expect(await next.read()).toMatchObject({ hosts: "creator", players: [], previousId: null });
});
