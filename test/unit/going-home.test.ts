// What the screens offer and say as people leave, come back and end a game early.

import { describe, expect, test } from "vitest";
import { summaryOf } from "../../src/web/match/saved-games";
import { numberText } from "../../src/web/match/screen/text";
import { sessions } from "../support/pure-api";
import { classOf, lobby, newPage, open, rename, reopen, untilOneLeads } from "../support/pure-page";

const READ = 4000;
const FOLLOWED = 5500;

/** A game of one round in which all guess alike, so that each has a win. */
function tied(names) {
  const pages = lobby("odd-or-even", names, { rounds: 1 });
  pages[0].press("Start");
  return pages.map((page) => page.press("Odd"));
}

describe("leaving on the result", () => {
  test("keeps the wins in view, also in the next lobby, which does not seat that person", () => {
    const [ann, , cy] = tied(["Ann", "Bob", "Cy"]);
    expect(cy.press("Leave").buttons).toEqual(["Come back as Cy", "Someone else", "Start your own game"]);
    ann.press("Play again");
    expect([ann.screen.people.map(({ name }) => name), ann.note]).toEqual([
      ["Ann", "Bob"],
      expect.stringMatching(/Wins so far: Ann 1, Bob 1, Cy 1$/),
    ]);
  });

  test.each([0, 2])("the code offers seat %d its name and wins back, games later", (seat) => {
    const pages = tied(["Ann", "Bob", "Cy"]);
    const [gone, name] = [pages[seat].press("Leave").setOnline(false), pages[seat].names[seat]];
    pages[1].press("Play again", "Start", "Leave", "Go back").dispatch(pages[1].screen.stopForAll.event);
    pages[1].press("End the game", "Play again");
    const back = reopen(gone).press(`Come back as ${name}`);
    expect(back.match.session.players.find(({ id }) => id === seat + 1)).toMatchObject({
      name,
      wins: 1,
      left: null,
    });
  });

  test("someone else on that device joins as themselves, and both can come back later", () => {
    const [ann, , cy] = tied(["Ann", "Bob", "Cy"]);
    cy.press("Leave");
    const di = reopen(cy).press("Someone else").type("Di").press("Join the next game");
    ann.press("Play again", "Start");
    expect(ann.match.session.players.at(-1)).toMatchObject({ name: "Di", id: 4, wins: 0 });
    const later = reopen(di.wait(READ).press("Leave", "Leave"));
    const offers = [
      later.buttons[0],
      later.press("Someone else").buttons[0],
      later.press("Someone else").buttons[0],
    ];
    expect(offers).toEqual(["Come back as Di", "Come back as Cy", "Join the next game"]);
  });

  test("a Leave that a rematch has overtaken leaves the next game, even if its first reply is lost", () => {
    const [ann, , cy] = tied(["Ann", "Bob", "Cy"]);
    cy.setOnline(false).press("Leave");
    ann.press("Play again");
    cy.loseReply().fail("offline").wait(700).setOnline(true);
    expect([ann.names, cy.buttons[0], cy.message]).toEqual([["Ann", "Bob"], "Come back as Cy", ""]);
  });

  test("when the players have gone home, those who waited start the next game", () => {
    const pages = lobby("dice-duel", ["Ann", "Bob"], { rounds: 1 });
    const [cy] = ["Cy", "Di"].map((name) => open(pages[0].link).type(name).press("Join the next game"));
    for (const label of ["Roll", "Leave"]) for (const page of pages) page.press(label);
    expect(cy.press("Play again").prompt).toBe("Cy, your roll.");
  });
});

describe("an early end", () => {
  test("the question says who would win, and the result says that they have", () => {
    const [ahead, behind] = untilOneLeads(lobby("dice-duel", ["Ann", "Bob"], { rounds: 100 }));
    const name = ahead.names[ahead.match.session.leaders[0]];
    const margin = [ahead, behind]
      .map(({ screen, match }) => numberText(screen.board.players[match.credentials.ids[0] - 1].score))
      .join(" to ");
    expect(ahead.press("Leave").prompt).toBe(
      "Leave the table? That ends the game. Nobody wins. Whoever ends a game early cannot win it.",
    );
    expect(behind.dispatch(behind.screen.stopForAll.event).prompt).toBe(
      `End the game for everybody? ${name} wins, ${margin}.`,
    );
    behind.press("End the game");
    expect([ahead.prompt, ahead.note]).toEqual([
      expect.stringMatching(`^${name} wins, .* ended the game early\\.$`),
      `Wins so far: ${name} 1`,
    ]);
    expect(ahead.screen.scoreboard.rows.filter(({ badge }) => badge === "Winner")).toMatchObject([{ name }]);
  });

  test("the question follows the game while it is open", () => {
    const [teacher, ...pupils] = classOf("odd-or-even", ["Ann", "Bob"]);
    expect(teacher.press("Start", "Stop").prompt).toBe(
      "End the game for everybody? Nobody wins. No round was finished.",
    );
    for (const pupil of pupils) pupil.press("Odd");
    expect(teacher.prompt).toMatch(/^End the game for everybody\? It is a tie, \d to \d\.$/);
  });

  test("two who share a device stop together", () => {
    const page = newPage("odd-or-even").choose({ mode: "device", names: ["Ann", "Bob"] });
    page.press("Odd", "I am Bob", "Odd", "Stop", "End the game");
    expect(page.prompt).toMatch(/^It is a tie, \d to \d\. The game ended early\.$/);
  });
});

test("Play again for a duel picks those who have waited longest and are here", () => {
  const [ann, bob] = lobby("dice-duel", ["Ann", "Bob"], { rounds: 1 });
  const [cy] = ["Cy", "Di"].map((name) => open(ann.link).type(name).press("Join the next game"));
  for (const page of [ann, bob]) page.press("Roll");
  cy.setOnline(false);
  expect(bob.wait(FOLLOWED).press("Play again").screen.centre).toBe("next-game");
  expect([bob.press("Play Dice Duel").names, bob.bench]).toEqual([
    ["Di", "Ann"],
    ["Cy", "Bob"],
  ]);
});

test("only the creator can erase, is asked first, and takes every game with it", () => {
  const [ann, bob] = tied(["Ann", "Bob"]);
  ann.press("Play again");
  expect([bob.screen.erase, ann.press("Erase").prompt]).toEqual([
    null,
    expect.stringMatching(/^Erase all the games/),
  ]);
  expect([...sessions.values()].filter(Boolean)).toHaveLength(2);
  ann.setOnline(false).press("Erase").loseReply().dispatch({ type: "erased" }).fail("offline");
  expect([ann.screen.phase, ann.wait(700).setOnline(true).screen.phase]).toEqual(["waiting", "gone"]);
  expect([[...sessions.values()], bob.screen.phase]).toEqual([[null, null], "gone"]);
});

test("the card of a table that was left shows no wins, which would go stale", () => {
  const pages = tied(["Ann", "Bob", "Cy"]);
  pages[0].press("Play again", "Start");
  for (const page of pages) page.wait(READ).press("Odd");
  const cardOf = ({ match }) => summaryOf(match.session, match.credentials);
  expect(cardOf(pages[2]).standings).toHaveLength(3);
  expect(cardOf(pages[2].press("Leave"))).toMatchObject({ status: "left", standings: undefined });
});

test.each([
  ["follows the table", (page) => page.setOnline(true).wait(READ)],
  ["comes back", (page) => page.press("Come back as Cy").setOnline(true), "Leave"],
  ["saves a new name", (page) => rename(page, "Cyril", 3).setOnline(true)],
])("somebody who %s after two games offline reads of the latest game", (_, comeBack, before) => {
  const [ann, bob, cy] = tied(["Ann", "Bob", "Cy"]);
  if (before) cy.press(before);
  cy.setOnline(false);
  for (const _ of [2, 3]) {
    ann.press("Play again", "Start");
    bob.wait(READ);
    ann.dispatch(ann.screen.stopForAll.event).press("End the game");
  }
  ann.press("Play again");
  expect(comeBack(cy).note).toMatch(/^Last game: Nobody wins\. Ann ended the game early\./);
});
