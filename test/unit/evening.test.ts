// What the screen offers at a table with hosts.

import { describe, expect, test } from "vitest";
import { peopleAt } from "../../src/session/people";
import { findGame } from "../../src/web/games";
import { listGames, playersText, stateText, summaryOf } from "../../src/web/match/saved-games";
import { withGame } from "../../src/web/match/setup";
import { classOf, created, join, lobby, newPage, open, plain } from "../support/pure-page";

const READ = 4000;
const FOLLOWED = 5500;
const LONG = 15_000;
const ONE_ROUND = { totalRounds: 1, targetScore: null };
const FOUR = ["Ann", "Bob", "Cy", "Di"];
const pick = (page, game) => page.choose(withGame(page.match.setup, findGame(game)));

function started(game, names, options) {
  const pages = lobby(game, names, options);
  if (pages[0].buttons.includes("Start")) pages[0].press("Start");
  return pages;
}

function finished(game, names) {
  const pages = started(game, names, { rounds: 1 });
  for (const page of pages) page.press(page.buttons[0]);
  return pages;
}

test("the first screen invites with one press, and everybody who joins is a host", () => {
  const host = newPage("run-for-it").press("Invite");
  expect(host.match.session.hosts).toBe("everybody");
  const guest = join(host, "Ann");
  expect([guest.buttons, guest.screen.invitation]).toEqual([
    ["Start", "Leave"],
    `/j/${host.screen.links.code}`,
  ]);
});

test("a host who only shows the table is its only host", () => {
  const [teacher, ...pupils] = classOf("odd-or-even", ["Ann", "Bob"], { rounds: 1 });
  expect(pupils[0].buttons).toEqual(["Leave"]);
  teacher.press("Start");
  pupils[0].press("Odd");
  expect([teacher.buttons, pupils[0].wait(LONG).message]).toEqual([["(Guess for Bob)", "Stop"], ""]);
  teacher.wait(LONG).press("Guess for Bob");
  expect(pupils[1].message).toMatch(/^A guess was made for you.* Only the host can start another game/);
  expect([teacher.buttons, pupils[0].buttons, pupils[0].message]).toEqual([
    ["Play again", "Other game", "New class"],
    ["Leave"],
    "Only the host can start another game.",
  ]);
});

describe("standing in", () => {
  test("it is offered after a long turn, and someone who is here gets that long even after a stand-in", () => {
    const [ann, bob, cy] = started("run-for-it", ["Ann", "Bob", "Cy"]);
    expect([bob.message, ann.wait(LONG).message]).toEqual(["", ""]);
    bob.wait(LONG).press("Roll for Ann", "Roll");
    expect([bob.message, cy.press("Roll").message, cy.wait(LONG).message]).toEqual([
      "",
      "",
      "[Roll for Ann]",
    ]);
  });

  test("a stand-in is no sign that its player is here", () => {
    const [ann, bob] = started("dice-duel", ["Ann", "Bob"]);
    bob.setOnline(false);
    expect(ann.press("Roll", "Roll for Bob", "Roll").message).toMatch(/^Bob is away/);
  });

  test("it is offered at once for someone who is away, who is told of it when they are back", () => {
    const [ann, bob] = started("odd-or-even", ["Ann", "Bob"]);
    bob.setOnline(false);
    expect(ann.message).toBe("Bob is away. The game is kept, so you can close this page and come back.");
    ann.press("Odd", "Guess for Bob");
    const [{ guesses, points }] = Object.values(bob.setOnline(true).match.rounds);
    expect(bob.message).toBe(`A guess was made for you: ${guesses[1]}, for +${points[1]}.`);
    ann.press("Odd").wait(LONG).press("Guess for Bob");
    expect(bob.message).toBe(
      `2 guesses were made for you, for +${bob.match.session.players[1].score} in all. History shows them.`,
    );
    bob.press("Odd");
    ann.press("Odd");
    expect(bob.message).toBe("");
  });

  test("a roll that a stand-in has beaten is not called the player's own, and raises no alarm", () => {
    const [ann, bob] = started("dice-duel", ["Ann", "Bob"]);
    ann.setOnline(false).press("Roll");
    bob.press("Roll for Ann");
    expect([ann.setOnline(true).message, ann.match.log.alarm]).toEqual([
      expect.stringMatching(/^A roll was made for you: \d \d, for/),
      null,
    ]);
  });
});

test("someone who has just moved is not away, even with no socket", () => {
  const table = created("run-for-it", { players: [{ name: "Curl" }], hosts: "everybody" });
  const page = join(table, "Ann").press("Start");
  const absence = () => page.screen.scoreboard.rows[0].absence;
  expect(absence()).toBe("away");
  table.send(table.token, { type: "roll" });
  page.wait(0);
  expect(absence()).toBeNull();
  page.wait(60_000);
  expect(absence()).toBe("away");
});

describe("the next game", () => {
  test("the end screen shows the wins, and another game takes everybody along", () => {
    const [ann, bob, cy] = finished("odd-or-even", ["Ann", "Bob", "Cy"]);
    for (const seat of bob.match.session.winners) expect(bob.note).toContain(`${bob.names[seat]} 1`);
    expect([bob.note, bob.buttons]).toEqual([
      expect.stringMatching(/Wins so far: /),
      ["Play again", "Other game", "Leave"],
    ]);
    pick(bob.press("Other game"), "run-for-it-family").press("Play Run For It Family");
    for (const page of [ann, cy])
      expect(page.wait(READ).match.session).toMatchObject({ game: "run-for-it-family", targetScore: 100 });
    expect(cy.buttons).toEqual(["Start", "Leave"]);
  });

  test("a host picks who duels from everybody, and a larger game seats them all again with their wins", () => {
    const pages = finished("run-for-it", FOUR);
    const [ann, bob, cy, di] = pages;
    const wins = () => Object.fromEntries(peopleAt(di.match.session).map(({ name, wins }) => [name, wins]));
    pick(ann.press("Other game"), "dice-duel");
    expect([ann.message, ann.buttons[0]]).toEqual([
      "Dice Duel seats 2, and you have picked 0.",
      "(Play Dice Duel)",
    ]);
    const before = wins();
    ann.choose({ lineup: [2, 4], length: ONE_ROUND }).press("Play Dice Duel");
    for (const page of [bob, cy, di]) page.wait(READ);
    expect([cy.names, cy.bench, cy.prompt, cy.buttons, wins()]).toEqual([
      ["Bob", "Di"],
      ["Ann", "Cy"],
      "You are on the bench. Waiting for Bob.",
      ["Leave"],
      before,
    ]);
    cy.setOnline(false);
    expect(bob.wait(FOLLOWED).bench).toEqual(["Ann", "Cy (away)"]);

    for (const page of [bob, di]) page.press("Roll");
    for (const name of FOUR) expect(bob.note.match(`${name} (\\d)`)?.[1] ?? "0").toBe(`${wins()[name]}`);
    di.press("Other game");
    expect(di.screen.people.concat(di.screen.bench).map(({ name }) => name)).toEqual([
      "Di",
      "Bob",
      "Ann",
      "Cy",
    ]);
    const afterDuel = wins();
    pick(di, "odd-or-even").press("Play Odd or Even");
    expect([di.names, di.bench, wins()]).toEqual([["Bob", "Di", "Ann", "Cy"], [], afterDuel]);
  });

  test("when both duellists have gone, anyone who sat out can move on, and a latecomer can start afresh", () => {
    const [ann, bob, cy, di] = finished("run-for-it", FOUR);
    pick(ann.press("Other game"), "dice-duel")
      .choose({ lineup: [2, 3], length: ONE_ROUND })
      .press("Play Dice Duel");
    for (const page of [bob, cy]) page.setOnline(false);
    const late = open(ann.link).type("Ed").press("Join the next game");
    expect(late.wait(FOLLOWED).message).toMatch(/\[Start your own game\]$/);
    di.wait(READ).wait(FOLLOWED).press("Roll for Bob", "Roll for Cy");
    expect(di.buttons).toEqual(["Play again", "Other game", "Leave"]);
  });

  test("a host whose lineup lost to another's is told, though the game and the length are the same", () => {
    const [ann, bob] = finished("run-for-it", FOUR);
    const choose = (page, lineup) =>
      pick(page.press("Other game"), "dice-duel")
        .choose({ lineup, length: ONE_ROUND })
        .press("Play Dice Duel");
    choose(ann.setOnline(false), [1, 3]);
    choose(bob, [2, 4]);
    expect([ann.setOnline(true).names, ann.message]).toEqual([
      ["Bob", "Di"],
      "The next game had already been chosen, and this is it.",
    ]);
  });

  test("a tie is said to count for each", () => {
    const [ann, bob] = started("odd-or-even", ["Ann", "Bob"], { rounds: 1 });
    for (const page of [ann, bob]) page.press("Odd");
    expect(ann.note).toBe("A tie counts as a win for each. Wins so far: Ann 1, Bob 1");
  });

  test("someone who was stood in for is told, even if they come back in the next game", () => {
    const [ann, bob] = started("dice-duel", ["Ann", "Bob"], { rounds: 1 });
    const link = { ...bob.setOnline(false).link, token: bob.match.credentials.token };
    ann.press("Roll", "Roll for Bob").press("Play again", "Roll");
    const back = open(link);
    expect([back.message, back.press("Roll").message]).toEqual([
      "A stand-in played for you in the last game. History leads to it.",
      "",
    ]);
  });

  test("those who are still reading the result are not called away", () => {
    const [, bob] = finished("dice-duel", ["Ann", "Bob"]);
    expect(bob.press("Play again").message).toBe("");
    expect(bob.wait(FOLLOWED).message).toMatch(/^Ann is away/);
  });

  test("a push that shows the rematch frees its asker while the reply is held up", () => {
    const [ann, bob] = finished("dice-duel", ["Ann", "Bob"]);
    ann.setOnline(false).press("Play again").wait(700);
    const { id } = bob.press("Play again").match.session;
    ann.tell({ type: "heard", session: { ...ann.match.session, version: 99, rematchId: id } });
    expect(ann.match.outgoing.request).toMatchObject({ type: "open", link: { id } });
  });

  test.each([0, 1])(
    "a new name that reaches a game just after its rematch is the name in the next, from seat %d",
    (seat) => {
      const pages = finished("dice-duel", ["Ann", "Bob"]);
      const [own, other] = seat === 0 ? pages : pages.toReversed();
      own
        .setOnline(false)
        .dispatch({ type: "renaming", renaming: { player: seat + 1, typed: "Tom" } })
        .press("Save");
      other.press("Play again");
      own.setOnline(true);
      expect(other.names[seat]).toBe("Tom");
    },
  );

  test("a name that is being typed comes along", () => {
    const [ann, tom] = finished("dice-duel", ["Ann", "Tmo"]);
    tom.dispatch({ type: "renaming", renaming: { player: 2, typed: "Tom" } });
    ann.press("Play again");
    tom.wait(READ).press("Save");
    expect(ann.names).toEqual(["Ann", "Tom"]);
  });

  test("on one device, a game that is too small is refused in words", () => {
    const page = newPage("run-for-it", { rounds: 1 }).choose({ mode: "device", names: ["A", "B", "C"] });
    pick(page.press("Roll", "Roll", "Roll").press("Other game"), "dice-duel");
    expect(page.message).toBe("Dice Duel has 2 seats, and 3 would play. Choose another game.");
  });

  test("a player who comes back after Play again is told how the last game ended", () => {
    const [ann, bob] = finished("dice-duel", ["Ann", "Bob"]);
    const [{ prompt: result }, token] = [bob.setOnline(false), bob.match.credentials.token];
    ann.press("Play again");
    expect(open({ ...bob.link, token }).note).toBe(
      `Last game: ${result} ${bob.note.replace(/.*Wins so/, "Wins so")}`,
    );
  });

  test("Your games shows a series as one row with its wins, and says whose turn it is", () => {
    const [ann, bob] = finished("dice-duel", ["Ann", "Bob"]);
    const summary = ({ match }) => summaryOf(match.session, match.credentials);
    const first = { ...summary(ann), createdAt: "1" };
    const wins = ann.note.replace(/.*Wins so far/, "2 players. Wins");
    ann.press("Play again");
    const rows = listGames([{ ...summary(ann), createdAt: "2" }, first], () => "one token");
    expect(rows.map((row) => [stateText(row), plain(playersText(row))])).toEqual([["Your turn", wins]]);
    expect(stateText(summary(bob.wait(READ)))).toBe("In round 1");
  });
});

describe("a latecomer", () => {
  test("gives a name once, is seen waiting, and is seated in the next game with their page closed", () => {
    const [ann, bob] = started("run-for-it", ["Ann", "Bob"], { rounds: 1 });
    const late = open(ann.link);
    expect(late.prompt).toBe("You are watching. Waiting for Ann.");
    late.type("Cy").press("Join the next game");
    expect([late.buttons, late.message]).toEqual([["Leave"], ""]);
    late.setOnline(false);
    expect(ann.bench).toEqual(["Cy (away)"]);
    for (const page of [ann, bob]) page.press("Roll");
    expect(ann.press("Play again").names).toEqual(["Ann", "Bob", "Cy"]);
    expect(late.setOnline(true).wait(READ).press("Leave").buttons).toEqual(["Join"]);
  });

  test("can join a duel's bench, is no host there, and is told when a host removes them", () => {
    const [ann] = started("dice-duel", ["Ann", "Bob"]);
    const late = open(ann.link).type("Cy").press("Join the next game");
    expect([late.screen.people, late.screen.stopForAll]).toEqual([[], null]);
    ann.dispatch(ann.screen.bench[0].remove).press("Remove");
    expect([late.buttons, late.message]).toEqual([
      ["Join the next game"],
      expect.stringMatching(/a host removed you/),
    ]);
  });

  test("whose Join came a moment too late need not ask again", () => {
    const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"], { rounds: 1 });
    const late = open(ann.link).setOnline(false).type("Cy").press("Join");
    ann.press("Start");
    late.setOnline(true);
    for (const page of [ann, bob]) page.press("Roll");
    expect(ann.press("Play again").names).toEqual(["Ann", "Bob", "Cy"]);
  });
});

test("a player changes their name by tapping it, and a bad name is refused in words", () => {
  const [ann, tom] = started("dice-duel", ["Ann", "Tmo"]);
  const [, own] = tom.screen.scoreboard.rows.map((row) => row.rename);
  const type = (typed) => tom.dispatch({ ...own, renaming: { ...own.renaming, typed } });
  expect([type(" ").buttons[0], type("x".repeat(41)).message]).toEqual([
    "(Save)",
    "A name must have at most 40 characters.",
  ]);
  type("Tom").press("Save");
  expect([ann.names, tom.buttons]).toEqual([
    ["Ann", "Tom"],
    ["(Roll)", "Leave"],
  ]);
});

test("the creator leaves like anyone else, the table goes on, and a screen reader is told", () => {
  const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"]);
  join(ann, "Cy");
  expect(plain(bob.screen.announcements[1])).toBe("Cy joined. ");
  ann.press("Start", "Leave", "Leave");
  expect([ann.prompt, bob.prompt, plain(bob.screen.announcements[1])]).toEqual([
    "You have left. Waiting for Bob.",
    "Bob, your roll.",
    "Ann left. ",
  ]);
  bob.dispatch(bob.screen.stopForAll.event).press("End the game").press("Play again");
  expect(ann.wait(READ).press("Join").match.credentials).toMatchObject({ role: "creator", ids: [4] });
});

test("a question about removing someone stays true when another player leaves, and goes with its person", () => {
  const [ann, bob, cy] = started("run-for-it", ["Ann", "Bob", "Cy"]);
  expect(ann.dispatch(ann.screen.people[1].remove).prompt).toMatch(/^Remove Bob\? They cannot come back/);
  cy.press("Leave", "Leave");
  expect(ann.prompt).toBe("Remove Bob? That ends the game. Nobody wins. No round was finished.");
  expect(bob.press("Leave", "Leave").prompt).toBe(ann.prompt);
});

test("a creator who is removed is told", () => {
  const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"]);
  bob.dispatch(bob.screen.people[1].remove).press("Remove");
  expect(ann.message).toMatch(/a host removed you/);
});

test("while the reply to Join is lost, the page does not say that its player is watching", () => {
  const [ann] = lobby("run-for-it", ["Ann", "Bob"]);
  const cy = open(ann.link).setOnline(false).press("Join").fail("rate-limited");
  cy.tell({ type: "heard", session: ann.press("Start").match.session });
  expect([cy.prompt, cy.buttons]).toEqual(["You are invited to play.", ["(Join the next game)"]]);
});

test.each(["Ann", " ann ", "\u0410nn"])("the name %j is refused where Ann is at the table", (typed) => {
  const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"]);
  const twin = open(ann.link).type(typed);
  const refusal = expect.stringMatching(
    /^Someone here has that name.* If it is you, .* private link here\.$/,
  );
  expect([twin.buttons, twin.message]).toEqual([["(Join)"], refusal]);
  bob.dispatch({ type: "renaming", renaming: { player: 2, typed } });
  expect([bob.buttons[0], bob.message]).toEqual(["(Save)", refusal]);
  expect(ann.dispatch({ type: "renaming", renaming: { player: 1, typed } }).buttons[0]).toBe("Save");
});

test("a rename or a removal that was begun never hits the next person in that seat", () => {
  const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"]);
  const { remove, rename } = ann.screen.people[1];
  ann.dispatch(rename);
  bob.press("Leave");
  join(ann, "Cy");
  expect([ann.match.renaming, ann.dispatch(remove).match.question]).toEqual([null, null]);
});

test("a creator without a seat may start a table that everybody hosts, or join it", () => {
  const table = created("run-for-it", { players: [], hosts: "everybody" });
  const creator = table.creator();
  for (const name of ["Ann", "Bob"]) join(table, name);
  expect(creator.buttons).toEqual(["Join", "Start"]);
  expect(creator.press("Start").prompt).toBe("You are watching. Waiting for Ann.");
});
