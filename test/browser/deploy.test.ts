import { expect } from "vitest";
import {
  expectPrompt,
  expectText,
  expectVerified,
  handleOf,
  inAnotherTab,
  invite,
  join,
  open,
  press,
  test,
  visit,
} from "../support/browser";
import { RELEASE_BEFORE_2, releaseCommand } from "../support/release";
import { startServer } from "../support/server";

test("the last release's pages play on over a deploy, sit out a duel, and keep their seats after a reload", async () => {
  const released = await startServer({ command: releaseCommand() });
  const solo = await visit(`${released.origin}/play/run-for-it?rounds=3`);
  await press(solo, "Roll");
  await expectText(solo, ".heading", "Round 2");
  const ann = await visit(`${released.origin}/play/run-for-it?rounds=1`);
  const link = await invite(ann, "Ann");
  const [bob, cy] = [await join(link, "Bob"), await join(link, "Cy")];
  await released.killGroup();
  const server = await startServer(released);

  await press(solo, "Roll");
  await expectText(solo, ".heading", "Round 3");
  await press(await inAnotherTab(solo), "Roll");
  await solo.reload();
  await expectPrompt(solo, "Final score");
  await expectVerified(solo);

  // Only Bob gets the new page.
  await bob.reload();
  await press(bob, "Start");
  for (const page of [ann, bob, cy]) await press(page, "Roll");
  await expectPrompt(bob, "Wins so far");
  const first = await handleOf(server, bob);
  const duel = await first.next({ game: "dice-duel", totalRounds: 1, lineup: [1, 2] });
  await expectPrompt(cy, "You are on the bench");
  for (const page of [ann, bob]) await press(page, "Roll");
  await expectPrompt(cy, /wins|tie/);
  expect(await cy.getByRole("alert").count()).toBe(0);

  await (await duel.next({ game: "odd-or-even", totalRounds: 1 })).post("start");
  for (const page of [ann, bob, cy]) await press(page, "Odd");
  await expectText(bob, ".changes", /Ann said odd.*Bob said odd.*Cy said odd/);
  for (const page of [ann, cy]) expect(await page.locator(".alarm").count()).toBe(0);
});

test("the links from before 2.0, to an open seat and to a lobby with no code, still play", async () => {
  const released = await startServer({ command: releaseCommand(RELEASE_BEFORE_2) });
  const invited = await released.create({ game: "odd-or-even", players: ["Jack"], opponent: "open" });
  const linked = await released.create({ game: "dice-duel", players: ["Jack"], maxPlayers: 2 });
  await released.killGroup();
  await startServer(released);

  const page = await visit(invited.created.invites[0].url);
  await press(page, "Go on as Player 2", "Odd");
  await expectPrompt(page, "You guessed odd. Waiting for Jack.");
  const guest = await join(linked.created.lobby.url, "Jill");
  await open(guest, "Share");
  await expectText(guest, ".panels .invite code", linked.created.lobby.url);
  expect(await guest.locator(".code").count()).toBe(0);
});
