// On every screen, at every size: the main button, and what belongs to it, are in view and uncovered.

import { expect } from "vitest";
import { MAIN_GAMES } from "../../src/web/games";
import {
  button,
  expectPrompt,
  expectText,
  newPage,
  open,
  press,
  privateLinkOf,
  test,
} from "../support/browser";
import { countTo } from "../support/client";
import { server } from "../support/shared-server";

const SIZES = [
  [320, 568],
  [360, 640],
  [412, 840],
  [640, 360],
  [1280, 720],
];
const NAMES = ["Christopher", "Zoë", "Mary-Jane Watts"];

/** Runs in the page. Gives what is wrong, once the page has been drawn at its new size. */
async function faultsOn({ subject, size: [width, height], fontSize }) {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  if (!matchMedia(`(width: ${width / fontSize}rem) and (height: ${height}px)`).matches)
    return ["not resized"];
  const parts = [subject, ".controls .primary"].map((selector) =>
    [...document.querySelectorAll(selector)].at(-1),
  );
  const isInView = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const points = [top + 3, bottom - 3].map((y) => [(left + right) / 2, y]);
    const isWhole = left >= 0 && right <= width && part.scrollWidth <= part.clientWidth * 1.1;
    return isWhole && points.every((at) => part.contains(document.elementFromPoint(...at)));
  };
  const isReached = (part) => {
    part.scrollIntoView({ block: "center" });
    return isInView(part);
  };
  scrollTo(0, 0);
  // Both cannot fit where enlarged words alone take up three quarters of the screen.
  const barHeight =
    parts[1].getBoundingClientRect().bottom - document.querySelector(".bar").getBoundingClientRect().top;
  const isSeen = fontSize > 16 && barHeight > height * 0.73 ? isReached : isInView;
  const faults = parts.filter((part) => !isSeen(part)).map((part) => part.outerHTML.slice(0, 60));
  return document.documentElement.scrollWidth > width ? [...faults, "too wide"] : faults;
}

/** `look` checks one stop at every size, and `faults` collects what it finds. */
async function newViewer() {
  const page = await newPage();
  const devTools = await page.context().newCDPSession(page);
  const faults = [];
  const fontSizes = [16, 32];
  async function look(stop, subject) {
    await page.locator(subject).first().waitFor();
    // Painting each size takes time, and only the layout is checked.
    await page.evaluate("document.body.style.opacity = 0");
    for (const fontSize of fontSizes) {
      await devTools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      for (const size of SIZES) {
        const [width, height] = size;
        const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
        await devTools.send("Emulation.setDeviceMetricsOverride", metrics);
        for (const fault of await page.evaluate(faultsOn, { subject, size, fontSize }))
          faults.push(`${stop}, ${width}×${height}, ${fontSize} px: ${fault}`);
      }
    }
    fontSizes.reverse();
  }
  async function lookAtQuestion(label, words) {
    await button(page, label).click();
    await expectPrompt(page, words);
    await look(label, ".prompt > span");
    await press(page, "Go back");
  }
  return { page, faults, look, lookAtQuestion };
}

/** The last roll that a person made. The computer's answer to it comes `later`. */
const DICE = ".stage .dice:has(svg):not(.later *)";
const moveOf = ({ choices }) => (choices.length > 0 ? "Odd" : "Roll");

test.for(MAIN_GAMES)("$id alone", async (game) => {
  const { page, faults, look, lookAtQuestion } = await newViewer();
  await page.goto(`${server.origin}/play/${game.id}?rounds=2`);
  await look("first screen", ".first-choices input");
  await press(page, moveOf(game));
  await look("play", DICE);
  await lookAtQuestion("Stop", "End the game?");
  await press(page, moveOf(game));
  await look("result", ".prompt strong");
  expect(faults).toEqual([]);
});

const TABLES = MAIN_GAMES.flatMap((game) =>
  [2, 8, 40].flatMap((count) => (count <= game.seatCount.lobbyMax ? { game, count, id: game.id } : [])),
);

test.for(TABLES)("$id for $count", async ({ game, count }) => {
  const { page, faults, look, lookAtQuestion } = await newViewer();
  const [first, ...others] = countTo(count - 1).map((number) => `${NAMES[number % 3]} ${number}`);
  // The last to come would fill some tables, which then start by themselves.
  const host = await server.createTable({ game: game.id, hosts: "everybody", totalRounds: 2 }, others);
  await page.goto(privateLinkOf(host));
  await page.getByRole("button", { name: /^Go on as/ }).click();
  await look("lobby", ".ways-in .code");
  await host.door.post("seats", { name: first });
  await host.post("start");
  async function playRound(round) {
    await Promise.all([page.waitForResponse(/(roll|guess)$/), press(page, moveOf(game))]);
    // With the round and the seat, since the page stands in too from the second round on.
    for (let seat = 1; seat < count; seat++) await host.post("stand-in", { round, seat });
  }

  await playRound(1);
  await expectText(page, ".heading", "Round 2");
  await look("play", DICE);
  await lookAtQuestion("Leave", "Leave the table?");
  await open(page, "Players");
  await lookAtQuestion(`Remove ${first}`, `Remove ${first}?`);
  await lookAtQuestion("End the game for everybody", "End the game for everybody?");
  await playRound(2);
  await look("result", ".prompt strong");
  await lookAtQuestion("Erase", "Erase this game");
  expect(faults).toEqual([]);
});
