// Every kind of request on a bad line: it stays until its outcome is known, and happens once.

import { describe, expect, test } from "vitest";
import { findGame } from "../../src/web/games";
import { withGame } from "../../src/web/match/setup";
import { timersOf } from "../../src/web/match/timers";
import { created, lobby, newPage, open } from "../support/pure-page";

const SLOW = 700;
const trio = () => lobby("run-for-it", ["Ann", "Bob", "Cy"], { rounds: 1 });
const inPlay = () => trio()[0].press("Start");
const namesOf = ({ players, bench }) => [...players, ...bench].map(({ name }) => name).join();

function ended() {
  const pages = trio();
  pages[0].press("Start");
  return pages.map((page) => page.press("Roll"));
}

/** Each has a page, its press, the line that says what is waiting, and how the session shows that it happened once. */
const REQUESTS = {
  create: [newPage, ["Roll"], "Sending your roll…", (session) => session.roundsPlayed === 1],
  move: [
    () => newPage("odd-or-even").press("Odd"),
    ["Even"],
    "Sending your guess (even)…",
    (session) => session.roundsPlayed === 2,
  ],
  "stand-in": [
    () => inPlay().press("Roll").wait(15_000),
    ["Roll for Bob"],
    "Playing their turn…",
    (session) => session.next.waitingFor.join() === "2",
  ],
  rename: [
    () => inPlay().dispatch({ type: "renaming", renaming: { player: 1, typed: "Anna" } }),
    ["Save"],
    "Changing the name…",
    (session) => namesOf(session) === "Anna,Bob,Cy",
  ],
  "take-seat": [
    () => open(trio()[0].link).type("Di"),
    ["Join"],
    "Joining…",
    (session) => namesOf(session) === "Ann,Bob,Cy,Di",
  ],
  leave: [() => trio()[1], ["Leave"], "Leaving the table…", (session) => namesOf(session) === "Ann,,Cy"],
  start: [() => trio()[0], ["Start"], "Starting the game…", (session) => session.status === "playing"],
  stop: [
    () => newPage().press("Roll"),
    ["Stop"],
    "Stopping the game…",
    (session) => session.status === "finished",
  ],
  rematch: [
    () => ended()[0],
    ["Play again"],
    "Starting the next game…",
    (session) => session.previousId !== null,
  ],
  open: [
    () => ended().map((page, seat) => (seat === 0 ? page.press("Play again") : page))[1],
    ["Go to the next game"],
    "Opening the game…",
    (session) => session.previousId !== null,
  ],
};

const OTHER_PRESSES = [
  { type: "pressed", press: {} },
  { type: "asked", request: { type: "stop" } },
  { type: "started-afresh" },
];

describe.each(Object.entries(REQUESTS))("%s", (type, [setUp, labels, waiting, hasHappenedOnce]) => {
  const sent = () =>
    setUp()
      .setOnline(false)
      .press(...labels);
  const LOSSES = [
    ["request", () => sent().fail("offline")],
    ["reply", () => sent().loseReply().fail("offline")],
  ];

  test.each(LOSSES)(
    "after a lost %s it waits in plain sight, no other press replaces it, and it happens once",
    (_, lose) => {
      const page = lose().wait(SLOW);
      const { request } = page.match.outgoing;
      expect([request.type, page.prompt, page.message]).toEqual([
        type,
        waiting,
        "You are offline, or the server is out of reach. This page keeps trying. [Try again] [Give up]",
      ]);
      expect(page.screen.buttons.filter(({ isOff }) => !isOff)).toEqual([]);
      for (const press of OTHER_PRESSES) expect(page.dispatch(press).match.outgoing.request).toBe(request);

      page.setOnline(true);
      expect([page.match.outgoing, page.match.notice, hasHappenedOnce(page.match.session)]).toEqual([
        null,
        null,
        true,
      ]);
    },
  );

  test.each(LOSSES)("after a lost %s it can be given up, and nothing more is sent", (_, lose) => {
    const page = lose().wait(SLOW).press("Give up");
    expect(page.message).toMatch(
      type === "open" ? /^$/ : /^This page has stopped trying\..* may or may not have gone through\./,
    );
    expect(page.screen.buttons.some(({ isOff }) => !isOff)).toBe(true);
    page.sent.length = 0;
    expect(page.setOnline(true).wait(SLOW).sent).toEqual([]);
  });
});

test("a move keeps its entropy when it is retried, or given up and pressed again", () => {
  const page = newPage("odd-or-even").press("Odd").setOnline(false).press("Even");
  const entropy = () => page.match.outgoing.request.entropy;
  const first = entropy();
  page.fail("offline").wait(SLOW);
  expect([page.match.outgoing.tries, entropy()]).toEqual([2, first]);
  page.fail("offline").press("Give up", "Even");
  expect(entropy()).toBe(first);
  page.fail("offline").wait(SLOW).press("Give up", "Odd");
  expect(entropy()).not.toBe(first);
});

test("after a lost reply, another guess is told that the earlier one counted", () => {
  const page = newPage("odd-or-even").press("Odd").setOnline(false);
  page.press("Odd").loseReply().fail("offline").wait(SLOW).press("Give up", "Even");
  expect(page.setOnline(true).message).toBe("Your earlier guess, odd, counted.");
});

test("a push that shows a move settles it, while its replies still stall", () => {
  const [ann, bob] = lobby("dice-duel", ["Ann", "Bob"]);
  ann.setOnline(false).press("Roll").loseReply().fail("offline").wait(SLOW);
  ann.tell({ type: "heard", session: bob.match.session });
  expect([ann.match.outgoing, ann.prompt, ann.message]).toEqual([null, "Waiting for Bob.", ""]);
});

test("a request is sent again as soon as the server is heard, unless it was told to wait", () => {
  const page = newPage().press("Roll").setOnline(false).press("Roll").fail("offline");
  expect(page.dispatch({ type: "heard" }).match.outgoing.tries).toBe(2);
  page.dispatch({
    type: "failed",
    request: page.match.outgoing.request,
    failure: { code: "quota", waitMs: 9e6 },
  });
  expect(page.dispatch({ type: "heard" }).match.outgoing.tries).toBe(2);
  expect(timersOf(page.match).map(({ ms }) => ms)).toContain(9e6);
});

test("a game that cannot be opened is tried again by itself, ever more slowly", () => {
  const page = newPage().setOnline(false);
  page.dispatch({ type: "asked", request: { type: "open", link: created("dice-duel", {}).link } });
  const pauses = [1, 2, 3, 4, 5, 6].map(() => {
    const { ms } = timersOf(page.fail("offline").match).find(({ key }) => key.startsWith("retry"));
    page.wait(ms);
    return ms;
  });
  expect([pauses, page.setOnline(true).screen.phase]).toEqual([
    [400, 1200, 3600, 10_800, 15_000, 15_000],
    "watching",
  ]);
});

test("a host is told when the next game had already been chosen, by themselves or by another", () => {
  const pick = (page, game) => page.choose(withGame(page.match.setup, findGame(game)));
  const [ann, bob, cy] = ended();
  for (const page of [ann, bob, cy]) page.setOnline(false);
  pick(ann.press("Other game"), "odd-or-even")
    .press("Play Odd or Even")
    .loseReply()
    .fail("offline")
    .wait(SLOW);
  pick(ann.press("Give up"), "run-for-it-family").press("Play Run For It Family");
  bob.press("Play again");
  pick(cy.press("Other game"), "odd-or-even").press("Play Odd or Even");
  const told = "The next game had already been chosen, and this is it.";
  expect([ann, bob, cy].map((page) => [page.setOnline(true).screen.game.id, page.message])).toEqual([
    ["odd-or-even", told],
    ["odd-or-even", told],
    ["odd-or-even", ""],
  ]);
});

test("on a shared device, a guess that is given up is named by its player and stays secret", () => {
  const page = newPage("odd-or-even").choose({ mode: "device", names: ["Jack", "Jill"] });
  page.press("Odd", "I am Jill").setOnline(false).press("Even").fail("offline").wait(SLOW);
  expect([page.prompt, page.press("Give up").message]).toEqual([
    "Sending your guess…",
    "This page has stopped trying. Jill’s guess may or may not have gone through.",
  ]);
});
