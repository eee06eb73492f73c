import { expect } from "vitest";
import { choose, expectPrompt, expectText, join, open, press, test, visit } from "../support/browser";
import { releaseCommand } from "../support/release";
import { startServer } from "../support/server";

test("the last release's pages, left open over a deploy, finish their games or offer a reload", async () => {
  const released = await startServer({ command: releaseCommand() });
  const solo = await visit(`${released.origin}/play/run-for-it?rounds=3`);
  await press(solo, "Roll");
  await expectText(solo, ".heading", "Round 2");
  const host = await visit(`${released.origin}/play/dice-duel?rounds=1`);
  await choose(host, /^Invite/);
  await press(host, "Get the link");
  const guest = await join(await host.locator(".invite code").textContent(), "Jill");
  await released.killGroup();
  await startServer(released);

  await guest.reload();
  for (const page of [host, guest]) await press(page, "Roll");
  await press(host, "Play again", "Roll");
  await expectPrompt(guest, "Jill, your roll.");

  await press(solo, "Roll");
  await open(solo, "History");
  await press(solo, "Reload", "Roll");
  await expectPrompt(solo, "Final score");
  expect(await solo.locator(".mark summary").textContent()).toBe("Dice verified");
});
