// Links to one open seat. The page no longer makes them, but the API does, and old ones are still about.

import { expect } from "vitest";
import {
  button,
  expectPrompt,
  expectText,
  inAnotherTab,
  join,
  press,
  sessionIdOf,
  test,
  visit,
} from "../support/browser";
import { INVITED } from "../support/client";
import { startServer } from "../support/server";

const server = await startServer();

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

test("a later reader watches, and takes the seat only by saying that it is theirs", async () => {
  const host = await server.createJoined();
  const page = await visit(host.created.invites[0].url);
  await expectPrompt(page, "Jill has this seat. You are watching.");
  expect(page.url()).not.toContain("token");
  await page.reload();
  await press(page, "I am Jill", "Odd");
  await expectPrompt(page, "Waiting for Jack.");
  await host.post("stop");
  await expectPrompt(page, "Jack abandoned the game.");
});

test("a host who opens the invite stays in their own seat", async () => {
  const { created } = await server.create(INVITED);
  const host = await visit(`${created.session.links.page}#token=${created.token}`);
  await press(host, "I am Jack");
  const tab = await inAnotherTab(host, created.invites[0].url);
  await expectText(tab, ".people li", /^Jackyou\nOpen seat$/);
  expect(await button(tab, "Join").count()).toBe(0);
});

test("an old link leads to the latest game", async () => {
  const host = await server.createJoined();
  await host.post("stop");
  const second = server.handle((await host.post("rematch")).json.id, host.token);
  await second.post("stop");
  const third = (await second.post("rematch")).json;
  const page = await visit(host.created.invites[0].url);
  await press(page, "I am Jill", "Odd");
  await expectPrompt(page, "You guessed odd");
  expect(await sessionIdOf(page)).toBe(third.id);
});

test("a damaged link says so, and still watches", async () => {
  const { created } = await server.createJoined();
  const page = await visit(created.invites[0].url.slice(0, -3));
  await expectText(page, "[role=alert]", "it is damaged");
  await expectPrompt(page, "You are watching");

  const lobby = await visit((await server.createLobby()).created.lobby.url.slice(0, -3));
  await press(lobby, "Join");
  await expectText(lobby, "[role=alert]", "it is damaged");
});

test("a lobby's link that a chat has escaped and punctuated still seats its reader", async () => {
  const host = await server.createLobby();
  const page = await join(`${host.created.lobby.url.replace("#", "%23")}.`, "Ann");
  expect(page.url()).toBe(host.created.lobby.url);
});
