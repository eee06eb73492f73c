// Every way in which a game can end early: the question before it, and the result on each screen.

import { describe, expect, test } from "vitest";
import { classOf, created, join, lobby, newPage, open, plain, untilOneLeads } from "../support/pure-page";

const LONG = { rounds: 100 };
const UNFINISHED = /^Round \d+ was unfinished, so it does not count\.$/;
const STOPPER = "Whoever ends a game early cannot win it.";
const LEAVER = "Whoever has left the game cannot win it.";
const NO_ROUND = "No round was finished.";

const sessionOf = (page) => page.match.session;
const nameOf = (page) => page.names[page.screen.scoreboard.rows.findIndex((row) => row.isYours)];
const stop = (page) =>
  page.screen.stopForAll ? page.dispatch(page.screen.stopForAll.event) : page.press("Stop");
const remove = (host, name) => host.dispatch(host.screen.people.find((row) => row.name === name).remove);

function duel() {
  const players = lobby("dice-duel", ["Ann", "Ben"], LONG);
  const [ahead, behind] = untilOneLeads(players);
  return { players, ahead, behind };
}

function lesson() {
  const [teacher, ...pupils] = classOf("run-for-it", ["Ann", "Ben", "Cy"], LONG);
  teacher.press("Start");
  return { teacher, pupils, ranked: untilOneLeads(pupils) };
}

function againstComputer(isReady) {
  const page = newPage("odd-or-even", LONG).type("Ann");
  do page.press("Odd");
  while (!isReady(sessionOf(page).leaders));
  return page;
}

/** Each gives the page that has been asked the question, the others at its table, and what must be said. */
const ENDINGS = {
  "the loser stops"() {
    const { ahead, behind } = duel();
    return { asked: stop(behind), others: [ahead], verdict: `^${nameOf(ahead)} wins, \\S+ to \\S+\\.$` };
  },
  "the loser leaves"() {
    const { ahead, behind } = duel();
    return { asked: behind.press("Leave"), others: [ahead], verdict: `^${nameOf(ahead)} wins, ` };
  },
  "the loser removes the leader"() {
    const { ahead, behind } = duel();
    return { asked: remove(behind, nameOf(ahead)), others: [ahead], verdict: `^${nameOf(ahead)} wins, ` };
  },
  "the leader stops"() {
    const { ahead, behind } = duel();
    return { asked: stop(ahead), others: [behind], verdict: "^Nobody wins", reasons: [STOPPER] };
  },
  "the leader removes the loser"() {
    const { ahead, behind } = duel();
    return {
      asked: remove(ahead, nameOf(behind)),
      others: [behind],
      verdict: "^Nobody wins",
      reasons: [STOPPER],
    };
  },
  "the loser takes the lead with half a round, and stops"() {
    const [ann, ben] = lobby("dice-duel", ["Ann", "Ben"], LONG);
    const isStolen = ({ lastRound, leaders }) =>
      lastRound?.scores[0] < lastRound?.scores[1] && !leaders.includes(1);
    while (!isStolen(sessionOf(ann.press("Roll")))) ben.press("Roll");
    return { asked: stop(ann), others: [ben], verdict: "^Ben wins, ", reasons: [UNFINISHED] };
  },
  "the bell rings in mid-round"() {
    const { teacher, pupils, ranked } = lesson();
    pupils[0].press("Roll");
    return {
      asked: stop(teacher),
      others: pupils,
      verdict: `^${nameOf(ranked[0])} wins with `,
      reasons: [UNFINISHED],
    };
  },
  "the teacher stops after removing the leader"() {
    const { teacher, pupils, ranked } = lesson();
    const removed = nameOf(ranked[0]);
    remove(teacher, removed).press("Remove");
    return {
      asked: stop(teacher),
      others: pupils,
      verdict: `^(?!.*${removed}).* (wins|tie)\\.$`,
      reasons: [LEAVER],
    };
  },
  "the last to roll leaves the last round"() {
    const [ann, ben, cy] = lobby("run-for-it", ["Ann", "Ben", "Cy"], { rounds: 1 });
    ann.press("Start", "Roll");
    ben.press("Roll");
    return { asked: cy.press("Leave"), others: [ann, ben], verdict: "^(Ann|Ben).* with \\d\\.$" };
  },
  "a stop comes in the first round"() {
    const [ann, ben] = lobby("dice-duel", ["Ann", "Ben"]);
    return { asked: stop(ann.press("Roll")), others: [ben], verdict: "^Nobody wins", reasons: [NO_ROUND] };
  },
  "a stop comes in the lobby"() {
    const [teacher, ...others] = classOf("run-for-it", ["Ann"]);
    return { asked: stop(teacher), others, verdict: "^Nobody wins", reasons: [NO_ROUND] };
  },
  "a player stops level with the computer"() {
    const page = againstComputer((leaders) => leaders.length === 2);
    return { asked: stop(page), verdict: "^The computer wins\\.$", reasons: [STOPPER] };
  },
  "a player stops ahead of the computer"() {
    const page = againstComputer((leaders) => !leaders.includes(1));
    return { asked: stop(page), verdict: "^Nobody wins", reasons: [STOPPER] };
  },
  "two on one device stop in mid-round"() {
    const page = newPage("dice-duel").choose({ mode: "device", names: ["Ann", "Ben"] });
    return {
      asked: stop(page.press("Roll", "Roll", "Roll")),
      verdict: "wins, |a tie, ",
      reasons: [UNFINISHED],
    };
  },
  "somebody who plays alone stops"() {
    return { asked: stop(newPage("run-for-it", LONG).press("Roll")), verdict: "^Final score: \\d\\.$" };
  },
};

const sentencesOf = (words) => words.split(/(?<=[.?]) /);

test.each(Object.keys(ENDINGS))("when %s, the question and every screen's result agree", (ending) => {
  const { asked, others = [], verdict, reasons = [] } = ENDINGS[ending]();
  const watcher = open({ id: sessionOf(asked).id });
  const [, ...foretold] = sentencesOf(asked.prompt).filter((each) => each !== "That ends the game.");
  expect(foretold).toEqual([verdict, ...reasons].map((words) => expect.stringMatching(words)));

  asked.press(asked.buttons[0]);
  for (const page of [asked, ...others, watcher]) {
    const explained = sentencesOf(page.note).filter(
      (each) => each && !/^(A tie counts|Wins so far)/.test(each),
    );
    expect([sentencesOf(page.prompt)[0], ...explained]).toEqual(foretold);
  }
});

test("somebody who leaves before guessing shares no win, though the others may tie at 0", () => {
  const [ann, ben, cy] = lobby("odd-or-even", ["Ann", "Ben", "Cy"], { rounds: 1 });
  ann.press("Start", "Odd");
  ben.press("Odd");
  expect(cy.press("Leave").prompt).toBe(
    "Leave the table? The others then finish the game. You cannot win it.",
  );
  cy.press("Leave");
  expect([sessionOf(ann).winners, ann.note]).toEqual([
    [0, 1],
    expect.stringMatching(/so far: Ann 1, Ben 1$/),
  ]);
});

test.each([3, 12])("of %i, a leader who is removed has no rank or badge, and is listed last", (count) => {
  const names = Array.from({ length: count }, (_, index) => `Pupil ${index}`);
  const [teacher, ...pupils] = classOf("run-for-it", names, LONG);
  teacher.press("Start");
  const leader = nameOf(untilOneLeads(pupils)[0]);
  const { rows } = remove(teacher, leader).press("Remove").screen.scoreboard;
  expect(rows.at(-1)).toMatchObject({ name: leader, rank: null, badge: null, absence: "removed" });
  expect(rows.map(({ rank }) => rank)).toContain(1);
});

test("a host renames a winner who has gone, by the name in the wins", () => {
  const [teacher, ...pupils] = classOf("odd-or-even", ["Rude", "Ben", "Cy"], { rounds: 1 });
  teacher.press("Start");
  for (const page of pupils) page.press("Odd");
  remove(teacher, "Rude").press("Remove", "Play again");
  const renames = (page) => page.screen.prompt.note.flatMap((part) => part.rename ?? []);
  expect([renames(teacher).length, renames(pupils[1].wait(4000))]).toEqual([1, []]);
  const [event] = renames(teacher);
  teacher.dispatch({ ...event, renaming: { ...event.renaming, typed: "Ann" } }).press("Save");
  expect(plain(pupils[1].screen.prompt.note)).toMatch(/Wins so far: Ann 1, Ben 1, Cy 1$/);
});

describe("a table waits only once for somebody who has gone", () => {
  const READ_TURN = 1500;
  const standIns = (page) => Object.values(page.match.rounds).map((round) => round.standIns);

  test("a host's page goes on rolling for them, says so, and stops when they are back", () => {
    const [ann, ben] = lobby("dice-duel", ["Ann", "Ben"]);
    ben.setOnline(false);
    expect(ann.press("Roll").wait(READ_TURN).prompt).toBe("Waiting for Ben.");
    ann.press("Roll for Ben", "Roll");
    expect(ann.message).toBe("Ben is away. This page makes their rolls until they are back.");
    expect(ann.wait(READ_TURN).wait(READ_TURN).prompt).toBe("Ann, your roll.");
    ben.setOnline(true);
    expect([ann.press("Roll").wait(READ_TURN).message, ben.prompt]).toEqual(["", "Ben, your roll."]);
    ben.press("Roll").setOnline(false);
    expect(ann.press("Roll").wait(READ_TURN).message).toMatch(/\[Roll for Ben\]$/);
    expect(standIns(ann)).toEqual([[1], [1], []]);
  });

  test("somebody who plays without a socket has time to move, and is then waited for again", () => {
    const table = created("dice-duel", { players: [{ name: "Curl" }], hosts: "everybody" });
    const ann = join(table, "Ann").press("Roll for Curl", "Roll");
    expect(ann.wait(READ_TURN).prompt).toBe("Waiting for Curl.");
    expect(ann.wait(7000).prompt).toBe("Ann, your roll.");
    ann.press("Roll").wait(READ_TURN);
    table.send(table.token, { type: "roll" });
    expect(ann.wait(0).press("Roll").wait(7000).prompt).toBe("Waiting for Curl.");
    expect(standIns(ann)).toEqual([[0], [0], []]);
  });

  test("those who are present guess first", () => {
    const [ann, ben, cy] = lobby("odd-or-even", ["Ann", "Ben", "Cy"]);
    cy.setOnline(false);
    ann.press("Start", "Odd");
    ben.press("Odd", "Guess for Cy");
    expect(ann.press("Odd").wait(READ_TURN).prompt).toBe("You guessed odd. Waiting for Ben and Cy.");
    ben.press("Even");
    expect(standIns(ann)).toEqual([[2], [2]]);
  });

  test("a table with no player present does not play itself", () => {
    const [teacher, ...pupils] = classOf("odd-or-even", ["Ann", "Ben"]);
    teacher.press("Start");
    for (const page of pupils) page.setOnline(false);
    teacher.press("Guess for Ann and Ben").wait(READ_TURN).wait(READ_TURN);
    expect([standIns(teacher), teacher.message]).toEqual([[[0, 1]], ""]);
  });

  test("the next game does not wait for them either", () => {
    const [ann, ben] = lobby("dice-duel", ["Ann", "Ben"], { rounds: 1 });
    ben.setOnline(false);
    ann.press("Roll", "Roll for Ben", "Play again", "Roll").wait(5500);
    expect([sessionOf(ann).previousId, standIns(ann)]).toEqual([ben.link.id, [[1]]]);
  });

  test("an open question holds the stand-in back, and a refusal is not repeated", () => {
    const [ann, ben] = lobby("dice-duel", ["Ann", "Ben"]);
    ben.setOnline(false);
    expect(ann.press("Roll", "Roll for Ben", "Roll", "Leave").wait(READ_TURN).match.outgoing).toBeNull();
    expect(standIns(ann)).toHaveLength(1);
    ann.isOnline = false;
    ann.press("Go back").fail("forbidden").wait(READ_TURN);
    expect([ann.match.outgoing, ann.message]).toEqual([null, expect.stringMatching(/\[Roll for Ben\]$/)]);
  });
});
