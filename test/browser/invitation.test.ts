// Links to one open seat. The page no longer makes them, but the API does, and old ones are still about.

import { expect } from "vitest";
import { expectPrompt, expectText, join, press, test, visit } from "../support/browser";
import { INVITED } from "../support/client";
import { server } from "../support/shared-server";

test("the link stays in the address until its seat is joined, and then plays", async () => {
  const host = await server.create(INVITED);
  const [{ url }] = host.created.invites;
  const page = await visit(url);
  await page.getByLabel("Your name").fill("Jill");
  expect(page.url()).toBe(url);
  await press(page, "Join", "Odd");
  await expectPrompt(page, "You guessed odd. Waiting for Jack.");
  expect(page.url()).toBe(host.created.session.links.page);
  await page.reload();
  await expectPrompt(page, "You guessed odd.");
  await host.post("guess", { guess: "even" });
  await expectText(page, ".changes", /Jack said even.*Jill said odd/);
});

test("an old link leads to the latest game, whose seat a reader takes only by saying that it is theirs", async () => {
  const host = await server.createJoined();
  await host.post("stop");
  const second = await host.next();
  await second.post("stop");
  const third = await second.next();
  const [{ url }] = host.created.invites;
  const page = await visit(url.slice(0, -3));
  await expectText(page, "[role=alert]", "it is damaged");
  for (const address of ["about:blank", url]) await page.goto(address);
  await expectPrompt(page, "Jill has this seat. You are watching.");
  expect(page.url()).toBe(`${server.origin}/s/${third.id}`);
  await page.reload();
  await press(page, "I am Jill", "Odd");
  await expectPrompt(page, "You guessed odd");
});

test("a lobby's link that a chat has escaped and punctuated still seats its reader", async () => {
  const host = await server.createLobby();
  const page = await join(`${host.created.lobby.url.replace("#", "%23")}.`, "Ann");
  expect(page.url()).toBe(host.created.lobby.url);
});
