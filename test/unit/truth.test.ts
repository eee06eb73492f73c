// The screen claims no more than it knows.

import { describe, expect, test } from "vitest";
import { readAddress } from "../../src/web/address";
import { moveNext } from "../support/pure";
import { created, lobby, newPage, open } from "../support/pure-page";

const kindOn = (page) => page.screen.fairness.kind;
const shared = (game, names) => newPage(game).choose({ mode: "device", names });

describe("the green mark", () => {
  test("shows while this browser's randomness alone went into every turn", () => {
    const page = shared("run-for-it", ["Jack", "Jill"]);
    expect([kindOn(page), kindOn(page.press("Roll", "Roll", "Roll"))]).toEqual(["unplayed", "verified"]);
  });

  test("goes for good once another device has moved, and says what that leaves to the server", () => {
    const [jack, jill] = lobby("dice-duel", ["Jack", "Jill"]);
    jack.press("Roll");
    jill.press("Roll");
    expect([kindOn(jack.press("Roll")), kindOn(jill)]).toEqual(["rechecked", "rechecked"]);
    expect(jack.screen.fairness).toMatchObject({
      title: "How the dice are checked",
      explanation: expect.stringContaining("could have chosen the dice"),
    });
  });

  test("does not show for a stand-in, for a shared guess, or for turns that this browser has not seen", () => {
    const [jack, jill] = lobby("odd-or-even", ["Jack", "Jill"]);
    jill.setOnline(false);
    expect(kindOn(jack.press("Start", "Odd", "Guess for Jill"))).toBe("rechecked");
    const table = created("run-for-it", {});
    moveNext(table);
    expect(kindOn(table.creator().press("Roll"))).toBe("rechecked");
  });

  test("its panel opens on at most three sentences with no jargon", () => {
    const [page] = lobby("dice-duel", ["Jack", "Jill"]);
    for (const { explanation } of [
      newPage().screen.fairness,
      page.press("Roll").screen.fairness,
      open({ id: page.link.id }).screen.fairness,
    ]) {
      expect(explanation.match(/\./g).length).toBeLessThanOrEqual(3);
      expect(explanation).not.toMatch(/seed|commit|hash|entropy|SHA/i);
    }
  });
});

test("a shared device changes hands only by a deliberate press, and marks who holds it", () => {
  const page = shared("odd-or-even", ["Ann", "Bob", "Cy", "Di"]).press("Odd");
  page.dispatch({ type: "pressed", press: { guess: "odd" } });
  expect([page.prompt, page.buttons[0], page.match.session.next.waitingFor]).toEqual([
    "Pass the device to Bob.",
    "I am Bob",
    [1, 2, 3],
  ]);
  expect(page.press("I am Bob").prompt).toBe("Bob, odd or even?");
  expect(page.screen.scoreboard.rows.map((row) => row.isAwaited)).toEqual([false, true, false, false]);
});

test("a player with a device of their own sees their pending guess", () => {
  const [jack, jill] = lobby("odd-or-even", ["Jack", "Jill"]);
  expect([jack.press("Start", "Even").prompt, jill.prompt]).toEqual([
    "You guessed even. Waiting for Jill.",
    "Jill, odd or even?",
  ]);
});

test("once somebody has reached the target, the round is called the last", () => {
  const page = shared("run-for-it", Array(8).fill("")).choose({
    length: { totalRounds: null, targetScore: 1 },
  });
  while (page.screen.scoreboard.rows.every(({ score }) => score === 0)) {
    expect(page.screen.roundLabel).toBe("Round 1, to 1");
    page.press("Roll");
  }
  expect([page.screen.roundLabel, page.note]).toEqual([
    "Last round",
    "1 is reached, so the game ends with this round.",
  ]);
});

describe("a link that a chat has damaged", () => {
  const linkIn = (path) => readAddress(new URL(`http://dice.test${path}`), true).link;

  test.each([
    "/s/a1#lobby=b2",
    "/s/a1%23lobby=b2",
    "/s/a1%23lobby%3Db2",
    "/s/a1%2523lobby%253Db2",
    "/s/a1#lobby=b2.",
    "/s/a1#lobby=b2).",
    "/s/a1#lobby=b2%E2%80%9D",
    "/s/a1?utm_source=x#lobby=b2?ref=y",
    "/s/a1/#lobby=b2",
  ])("%s is repaired", (path) => {
    expect(linkIn(path)).toMatchObject({ id: "a1", lobbyToken: "b2", seeksLatest: true });
  });

  test("a private link, a watcher's and a code are repaired too", () => {
    expect(linkIn("/s/a1#token=c3&amp;lobby=KMPT-XRWB,")).toMatchObject({
      offeredToken: "c3",
      lobbyToken: "KMPT-XRWB",
    });
    expect(linkIn("/s/a1.").id).toBe("a1");
    for (const path of ["/j/kmpt-xrwb.", "/j/KMPT%20XRWB", "/j/KMPT%E2%80%93XRWB"])
      expect(linkIn(path)).toEqual({ lobbyToken: "KMPT-XRWB" });
  });

  test("a link that only watches says how to join", () => {
    expect(open({ id: created("odd-or-even", { hosts: "everybody" }).id }).message).toMatch(
      "ask for the table’s code",
    );
  });
});

const flipDie = ({ rolls: [{ dice }] }) => dice.fill(7 - dice[0], 0, 1);
const foreignRound = () => newPage().press("Roll").match.session.lastRound;

test.for([
  ["a seed", (round) => Object.assign(round.proofs[0], { seed: "0".repeat(64) }), "seed does not match"],
  ["a die", flipDie, "dice do not follow"],
  ["a die in an incomplete round", flipDie, "dice do not follow", [{}, {}]],
  ["a whole round", (round) => Object.assign(round, foreignRound()), "not the one shown before"],
])("tampering with %s raises the alarm", ([, tamper, reason, players = [{}]]) => {
  const table = created("run-for-it", { players });
  const watcher = open({ id: table.id }).setOnline(false);
  table.creator().press("Roll");
  const session = structuredClone(table.view());
  tamper(session.partialRound ?? session.lastRound);
  const { alarm } = watcher.dispatch({ type: "heard", session }).match.log;
  expect(alarm).toEqual({ round: 1, reason: expect.stringContaining(reason) });
});
