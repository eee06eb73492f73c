// What the screen offers, for each way to be at a table.

import { describe, expect, test } from "vitest";
import { findGame } from "../../src/web/games";
import { lengthOf, withGame } from "../../src/web/match/setup";
import { created, join, lobby, newPage, open } from "../support/pure-page";

const READ = 4000;
const moveOf = (game) => (game === "odd-or-even" ? "Odd" : "Roll");
const remove = (page, name) => page.dispatch(page.screen.people.find((row) => row.name === name).remove);

describe.each(["dice-duel", "odd-or-even", "run-for-it", "run-for-it-family"])(
  "%s plays to its end",
  (game) => {
    const move = moveOf(game);
    test("alone", () => {
      expect(newPage(game, { rounds: 2 }).press(move, move).prompt).toMatch(/wins|tie|Final score/);
    });

    test("on one device", () => {
      const page = newPage(game, { rounds: 1 }).choose({ mode: "device", names: ["Jack", "Jill"] });
      page.press(move);
      if (move === "Odd") page.press("I am Jill");
      expect(page.prompt).toMatch(/^Jill, /);
      expect(page.press(move).prompt).toMatch(/wins|tie/);
    });

    test("through a lobby", () => {
      const [host, guest] = lobby(game, ["Jack", "Jill"], { rounds: 1 });
      if (game !== "dice-duel") host.press("Start");
      expect(host.press(move).prompt).toMatch(/Waiting for Jill\.$/);
      expect([guest.press(move).prompt, host.screen.phase]).toEqual([host.prompt, "ended"]);
    });
  },
);

describe("a lobby", () => {
  test("Start needs two people, and a seat that was emptied is nobody", () => {
    const [host] = lobby("run-for-it", ["Host"]);
    expect(host.buttons[0]).toBe("(Start)");
    const guest = join(host, "Ann");
    expect([host.buttons[0], host.prompt]).toEqual(["Start", "2 are seated. Start when all are here."]);
    guest.press("Leave");
    expect([host.match.session.players.length, host.buttons[0]]).toEqual([2, "(Start)"]);
  });

  test("a guest who is removed is told, and one who leaves is not; both can join again", () => {
    const [host, guest] = lobby("run-for-it", ["Host", "Ann"]);
    expect(remove(host, "Ann").prompt).toBe("Remove Ann from the table?");
    expect(host.press("Go back").names).toEqual(["Host", "Ann"]);
    remove(host, "Ann").press("Remove");
    expect(guest.message).toMatch(/removed you/);
    expect(guest.press("Join", "Leave").message).toBe("");
    expect([guest.buttons, host.names]).toEqual([["Join"], ["Host"]]);
  });

  test("a guest who leaves in play is asked first, and then watches", () => {
    const [host, , bob] = lobby("run-for-it", ["Host", "Ann", "Bob"]);
    host.press("Start");
    expect(bob.press("Leave").prompt).toBe(
      "Leave the table? You cannot come back into this game, or win it.",
    );
    expect(bob.press("Go back").prompt).toBe("Waiting for Host.");
    expect(bob.press("Leave", "Leave").prompt).toBe("You have left. Waiting for Host.");
  });

  test("the question whether to remove someone who is away goes when they are back", () => {
    const [host, guest] = lobby("odd-or-even", ["Host", "Ann"]);
    host.press("Start");
    guest.setOnline(false);
    expect(remove(host, "Ann").prompt).toMatch(/Ann\? That ends the game\. Nobody wins\./);
    guest.setOnline(true);
    expect(host.prompt).toBe("Host, odd or even?");
  });

  test("a damaged link says so when its reader joins", () => {
    const { link } = created("run-for-it", { hosts: "creator", maxPlayers: 3 });
    expect(join({ link: { ...link, lobbyToken: "cut" } }, "Ann").message).toMatch(/it is damaged/);
  });

  test("a page that cannot save its seat says so", () => {
    const page = join(created("run-for-it", { hosts: "creator", maxPlayers: 3 }), "Ann");
    page.facts.isSeatSaved = false;
    expect(page.message).toMatch(/^This page cannot remember you/);
  });
});

describe("the next game", () => {
  test("Play again after a guest has closed their tab is one rematch, with the same two people", () => {
    const [host, guest] = lobby("dice-duel", ["Jack", "Ann"], { rounds: 1 });
    host.press("Roll");
    guest.press("Roll").setOnline(false);
    host.sent.length = 0;
    host.press("Play again");
    expect([host.sent, host.names, host.prompt]).toEqual([["rematch"], ["Jack", "Ann"], "Jack, your roll."]);
  });

  test("a host who removes an absent friend plays again under the same link", () => {
    const [host, guest] = lobby("dice-duel", ["Jack", "Ann"]);
    const { link } = host;
    guest.setOnline(false);
    expect(remove(host, "Ann").press("Remove").prompt).toBe("Nobody wins. Jack ended the game early.");
    host.press("Play again");
    expect(join({ link }, "Bob").names).toEqual(["Jack", "Bob"]);
  });

  test("the others follow once they have read the result", () => {
    const [host, guest] = lobby("dice-duel", ["Jack", "Ann"], { rounds: 1 });
    host.press("Roll");
    guest.press("Roll");
    host.press("Play again");
    expect(guest.buttons[0]).toBe("Go to the next game");
    expect(guest.wait(READ).match.session.id).toBe(host.match.session.id);
  });

  test("a projector keeps the result, with every winner marked, until its host goes on", () => {
    const table = created("odd-or-even", { players: [], hosts: "creator", maxPlayers: 2, totalRounds: 1 });
    const [projector, ann, bob] = [table.creator(), join(table, "Ann"), join(table, "Bob")];
    for (const page of [ann, bob]) page.press("Odd");
    table.creator().press("Play again");
    expect(projector.wait(READ).screen.scoreboard.rows.map((row) => row.isWinner)).toEqual([true, true]);
    expect(projector.press("Go to the next game").prompt).toBe("Waiting for Ann and Bob.");
  });

  test("whoever opens an older game stays at its result", () => {
    const page = newPage("run-for-it", { rounds: 1 }).press("Roll");
    const link = { id: page.match.session.id, token: page.match.credentials.token };
    page.press("Play again");
    expect(open(link).wait(READ).prompt).toMatch(/^Final score/);
  });

  test("a watcher's own game does not take over the players' names", () => {
    const page = newPage("dice-duel").type("Jack").press("Roll", "Stop");
    const watcher = open({ id: page.match.session.id });
    expect(watcher.press("Start your own game").names).toEqual(["Player 1", "The computer"]);
  });

  test("a session that a site chose offers no other, and does not follow its rematch", () => {
    const table = created("run-for-it", { totalRounds: 1 });
    const embed = table.creator({ fixed: { session: true } });
    expect(embed.press("Roll").wait(READ).buttons).toEqual([]);
    table.creator().press("Play again");
    expect([embed.wait(READ).match.session.id, embed.buttons]).toEqual([table.id, []]);
    expect(embed.match.session.rematchId).not.toBeNull();
  });
});

test("two computers play at a pace that can be paused, stepped and skipped", () => {
  const page = newPage("odd-or-even").choose({ mode: "watch" }).press("Watch");
  const shown = () => page.screen.round.number;
  page.press("Pause").wait(60_000);
  expect(shown()).toBe(1);
  page.press("Step", "Play").wait(3000);
  expect(shown()).toBe(3);
  expect(page.press("Skip").prompt).toMatch(/wins|tie/);
  expect(page.press("Play again").screen.phase).toBe("replaying");
});

test("a damaged private link says so, and still watches", () => {
  const page = open({ id: created("dice-duel", {}).id, offeredToken: "cut" });
  expect([page.screen.phase, page.message]).toEqual(["watching", expect.stringMatching(/it is damaged/)]);
});

test("a game that was stopped before any roll has no result", () => {
  const page = created("dice-duel", {}).creator().press("Stop");
  expect([page.screen.roundLabel, page.prompt, page.note]).toEqual([
    "Not played",
    "The game was stopped before its first round.",
    "",
  ]);
});

test("other rules keep a length that was chosen, and otherwise bring their own", () => {
  const familyLength = (page) => lengthOf(withGame(page.match.setup, findGame("run-for-it-family")));
  const length = { totalRounds: 3, targetScore: null };
  expect(familyLength(newPage().choose({ length, isLengthChosen: true }))).toEqual(length);
  expect(familyLength(newPage())).toEqual({ totalRounds: null, targetScore: 100 });
});
