import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  button,
  diceIn,
  expectSound,
  expectText,
  join,
  open,
  PHONE,
  press,
  test,
  visit,
} from "../support/browser";
import { countTo } from "../support/client";
import { startServer } from "../support/server";

const server = await startServer();
const bottomOf = (element) => element.getBoundingClientRect().bottom + scrollY;

test("a class of 40 fits a projector and a phone, and takes its moves away", async () => {
  const names = countTo(39).map((number) => `Pupil ${number}`);
  const host = await server.createTable({ game: "run-for-it", players: [], hosts: "creator" }, names);
  const phone = await join(host.created.lobby.url, "Zoe", PHONE);
  const projector = await visit(`${host.created.session.links.page}#token=${host.token}&lobby=${host.code}`, {
    viewport: { width: 1280, height: 720 },
  });
  await press(projector, "Go on as the host");
  for (const guest of host.guests.slice(2)) await guest.post("roll");
  await press(phone, "Roll");
  await expectText(projector, ".awaited bdi", /^Pupil 1\nPupil 2$/);
  await press(projector, "Roll for Pupil 1 and Pupil 2");
  await expectText(projector, ".stage caption", "from 40 rolls");

  const { rolls, proof } = (await host.read()).lastRound;
  await expect.poll(() => diceIn(phone.locator(".stage"))).toEqual(rolls[39].dice);
  expect(await button(phone, "Roll").evaluate(bottomOf)).toBeLessThanOrEqual(PHONE.viewport.height);
  const [own, list] = [
    await phone.locator(".yours").boundingBox(),
    await phone.locator(".crowd").boundingBox(),
  ];
  expect(own.y + own.height).toBeLessThanOrEqual(list.y + list.height + 1);
  await expectText(projector, ".heading .code", host.code);
  const parts = await projector
    .locator(".crowd bdi, .code, .odds tbody th, .controls .primary")
    .evaluateAll((all) =>
      all.map((part) => [
        part.getBoundingClientRect().bottom + scrollY,
        Number.parseFloat(getComputedStyle(part).fontSize),
      ]),
    );
  expect([parts.length, parts.filter(([bottom, size]) => bottom > 720 || size < 18)]).toEqual([49, []]);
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
  ).toBe(`${proof.commitment}  -\n${rolls.flatMap(({ dice }) => dice).join(" ")}\n`);
});
