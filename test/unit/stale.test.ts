// What a screen says is true now, and in a player's words.

import { expect, test } from "vitest";
import { PROBLEMS } from "../../src/api/http/problem";
import { REMEMBERED_ROUNDS, recentTurns } from "../../src/web/match/fairness-log";
import { playersText, summaryOf } from "../../src/web/match/saved-games";
import { FAILURES } from "../../src/web/match/screen/trouble";
import { TIMERS } from "../../src/web/match/timers";
import { countTo } from "../support/client";
import { classOf, join, lobby, newPage, plain } from "../support/pure-page";

test.for(Object.keys(PROBLEMS))("the page has words of its own for %s", (code) => {
  const [host] = lobby("run-for-it", ["Ann", "Bob"]);
  host.setOnline(false).press("Start").fail(code).wait(TIMERS.slow.ms);
  // This one has a screen to itself.
  if (code === "not-found") expect(host.screen.phase).toBe("gone");
  else expect(host.screen.message.text).toEqual(expect.toBeOneOf([FAILURES[code], [FAILURES[code]]]));
  expect(FAILURES[code]).toMatch(/^[A-Z][a-zA-Z ,.]+\.$/);
  expect(FAILURES[code]).not.toBe(PROBLEMS[code].meaning);
});

test("a refusal's notice goes with its cause", () => {
  const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"]);
  ann.setOnline(false).press("Start").fail("too-few-players").setOnline(true);
  expect(ann.message).toBe("A game needs two people.");
  join(bob, "Cy");
  expect(ann.message).toBe("");
});

test("someone who was removed is told so only until they are back", () => {
  const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"]);
  ann.dispatch(ann.screen.people[1].remove).press("Remove");
  expect(bob.message).toMatch(/a host removed you/);
  const { credentials } = join(ann, "Bob").match;
  expect(bob.dispatch({ type: "found-access", credentials }).message).toBe("");
});

test("after a removal, the next player gets their own 15 seconds", () => {
  const [ann] = lobby("run-for-it", ["Ann", "Bob", "Cy"]);
  expect(ann.press("Start", "Roll").wait(TIMERS.longTurn.ms).message).toBe("[Roll for Bob]");
  expect(ann.dispatch(ann.screen.people[1].remove).press("Remove").message).toBe("");
  expect(ann.wait(TIMERS.longTurn.ms).message).toBe("[Roll for Cy]");
});

test("after New class, the last class is promised no next game", () => {
  const [teacher, ann, bob] = classOf("run-for-it", ["Ann", "Bob"], { rounds: 1 });
  teacher.press("Start");
  for (const pupil of [ann, bob]) pupil.press("Roll");
  teacher.press("New class");
  expect(ann.message).toBe("Only the host can start another game.");
});

test("after 200 rounds alone and a reload, the dice are still verified as far back as the log goes", () => {
  const page = newPage().press(...countTo(REMEMBERED_ROUNDS + 2).map(() => "Roll"));
  expect(page.screen.fairness.title).toBe("Dice verified");
  const { log, session } = page.match;
  page.match = { ...page.match, log: { ...log, turns: recentTurns(log, session.roundsPlayed) } };
  expect(page.screen.fairness).toMatchObject({
    kind: "verified",
    title: "Dice verified in the last 200 rounds",
    explanation: expect.not.stringContaining("play on one device"),
  });
});

test.for([
  [{ totalRounds: 7, targetScore: null }, "7 rounds"],
  [{ totalRounds: null, targetScore: 20 }, "To 20 points"],
])("a lobby of %j tells its guests how long the game is", ([length, words]) => {
  const host = newPage().choose({ mode: "invite", length }).press("Get the link");
  expect(join(host, "Bob").screen.roundLabel).toBe(words);
});

test("Your games says when a class played, and how many", () => {
  const [{ match }] = classOf("run-for-it", ["Ann", "Bob", "Cy", "Di"], { rounds: 1 });
  const saved = summaryOf(match.session, match.credentials);
  expect([saved.createdAt, plain(playersText(saved))]).toEqual([match.session.createdAt, "4 players"]);
});

test("wins do not run into a name that ends in a digit", () => {
  const page = newPage("odd-or-even", { rounds: 1 }).press("Odd");
  while (page.match.session.players[0].wins === 0) page.press("Play again", "Odd");
  expect(page.note).toContain("Player 1 has 1");
});
