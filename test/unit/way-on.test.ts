// A press loses nothing, and there is always a way on.

import { expect, test } from "vitest";
import { carryOut } from "../support/carry-out";
import { sessions } from "../support/pure-api";
import { lobby, newPage, open, rename, reopen } from "../support/pure-page";

const EMBED = { fixed: { game: true } };

test("a form that is on its way takes no edits, and takes them again once it is given up", () => {
  const page = newPage().type("Ann").setOnline(false).press("Roll").fail("offline");
  expect(page.type("Anna").match.setup.names[0]).toBe("Ann");
  expect(page.wait(700).press("Give up").type("Anna").match.setup.names[0]).toBe("Anna");
});

test.for([
  ["Sam", " sam"],
  ["Player 2", ""],
])("the form refuses %j and %j, as a lobby would", (names) => {
  const page = newPage().choose({ mode: "device", names });
  expect([page.message, page.buttons[0]]).toEqual([
    "Two players have the same name, so change one.",
    "(Roll)",
  ]);
});

/** Ann gives up a rename, which `arrive` then delivers. */
function afterStalledRename() {
  const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"]);
  const { match } = rename(ann.setOnline(false), "Stalled");
  ann.fail("offline").wait(700).press("Give up");
  return { ann, bob, arrive: () => carryOut(match.outgoing.request, match, []) };
}

test.for(["Anna", "Ann"])(
  "a stalled rename that arrives late does not undo the later choice of %s",
  (name) => {
    const { ann, bob, arrive } = afterStalledRename();
    rename(ann.setOnline(true), name);
    expect(arrive().failure.code).toBe("out-of-date");
    expect(bob.wait(0).names).toEqual([name, "Bob"]);
  },
);

test("a stalled rename that arrives just before the later one is replaced by it", () => {
  const { ann, bob, arrive } = afterStalledRename();
  rename(ann, "Anna");
  arrive();
  expect([ann.setOnline(true).message, bob.names]).toEqual(["", ["Anna", "Bob"]]);
});

test("so is one whose name somebody else has taken meanwhile", () => {
  const { ann, bob, arrive } = afterStalledRename();
  rename(ann, "Anna");
  arrive();
  sessions
    .get(bob.link.id)
    .send(bob.match.credentials.token, { type: "rename", name: "Stalled", version: null });
  expect([ann.setOnline(true).message, bob.names]).toEqual(["", ["Anna", "Stalled"]]);
});

test("a rename that another host has overtaken says so", () => {
  const [ann, bob] = lobby("run-for-it", ["Ann", "Bob"]);
  rename(ann.setOnline(false), "Anna");
  rename(bob, "Annie");
  expect([ann.setOnline(true).message, ann.names[0]]).toEqual([
    "That name was changed meanwhile, and the other change stays.",
    "Annie",
  ]);
});

test("a second browser that opened a private link offers that seat again at the code, also in a later game", () => {
  const [ann, bob] = lobby("dice-duel", ["Ann", "Bob"], { rounds: 1 });
  const privateLink = { ...bob.link, offeredToken: bob.match.credentials.token };
  const [undecided, decided] = [open(privateLink), open(privateLink).press("Go on as Bob")];
  for (const page of [undecided, decided]) page.setOnline(false);
  ann.press("Roll");
  bob.press("Roll");
  ann.press("Play again");
  expect(reopen(undecided).buttons).toEqual(["Go on as Bob", "Someone else"]);
  expect(reopen(decided).screen.scoreboard.rows.filter((row) => row.isYours)).toMatchObject([
    { name: "Bob" },
  ]);
});

test.for(["device", "invite"])("Ways to play leads back to the game from %s", (mode) => {
  const page = newPage().dispatch({ type: "opened-setup" }).choose({ mode }).press("Go back");
  expect([page.screen.centre, page.buttons]).toEqual(["table", ["Roll", "Invite"]]);
});

test("in an embed, a game with a friend leads on to a game alone", () => {
  const [ann, bob] = lobby("dice-duel", ["Ann", "Bob"], { ...EMBED, rounds: 1 });
  ann.press("Roll");
  bob.press("Roll");
  expect(ann.press("Play alone", "Roll").names).toEqual(["Ann", "The computer"]);
  expect(bob.press("Play again").screen.people.map(({ name }) => name)).toEqual(["Bob"]);
});

test("Play alone leaves a next game that the friend has just begun, even if the reply is lost", () => {
  const [ann, bob] = lobby("dice-duel", ["Ann", "Bob"], { ...EMBED, rounds: 1 });
  for (const page of [ann, bob]) page.press("Roll");
  ann.setOnline(false).press("Play alone");
  bob.press("Play again");
  ann.loseReply().fail("offline").wait(700).setOnline(true);
  expect([ann.buttons, bob.match.session.players[0].left]).toEqual([["Roll", "Invite"], "quit"]);
});

test("in an embed, so does leaving that game", () => {
  const [ann] = lobby("run-for-it", ["Ann", "Bob", "Cy"], EMBED);
  expect(ann.press("Start", "Leave", "Leave", "Start your own game", "Roll").names).toEqual(["Ann"]);
});

test("a rename that is given up goes back into its field, until it turns out to have arrived", () => {
  const { ann, arrive } = afterStalledRename();
  expect([ann.match.renaming.typed, ann.message]).toEqual([
    "Stalled",
    "This page has stopped trying. Changing the name may or may not have gone through.",
  ]);
  arrive();
  expect([ann.setOnline(true).match.renaming, ann.message, ann.names[0]]).toEqual([null, "", "Stalled"]);
});

test.each([
  [(ann) => ann.press("Start"), "Starting the game"],
  [(ann) => ann.press("Leave"), "Leaving the table"],
  [(ann) => ann.dispatch(ann.screen.people[1].remove).press("Remove"), "Removing Bob"],
  [(ann) => ann.press("Erase", "Erase"), "Erasing"],
])("a request that is given up is named (%#)", (ask, what) => {
  const [ann] = lobby("run-for-it", ["Ann", "Bob"]);
  expect(ask(ann.setOnline(false)).fail("offline").wait(700).press("Give up").message).toBe(
    `This page has stopped trying. ${what} may or may not have gone through.`,
  );
});
