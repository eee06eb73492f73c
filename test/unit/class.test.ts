// What the screens offer where everybody rolls at once.

import { expect, test } from "vitest";
import { countTo } from "../support/client";
import { classOf, newPage, open, plain } from "../support/pure-page";

function lesson(game, size) {
  const names = countTo(size).map((number) => `Pupil ${number}`);
  const [teacher, ...pupils] = classOf(game, names);
  return { teacher: teacher.press("Start"), pupils };
}

test.each(["run-for-it", "run-for-it-family"])(
  "in %s a pupil sees their own dice, points and place, and how many have yet to roll",
  (game) => {
    const { teacher, pupils } = lesson(game, 9);
    const [first, , , own] = pupils;
    first.press("Roll");
    expect([first.prompt, own.prompt, own.note]).toEqual([
      "Your roll is in. Waiting for 8 players.",
      "Pupil 4, your roll.",
      "8 have yet to roll.",
    ]);
    teacher.wait(15_000).press("Roll for 8 players");

    const { lastRound } = own.match.session;
    const place = lastRound.scores.filter((score) => score > lastRound.scores[3]).length + 1;
    expect(own.screen.round.rolls).toEqual([lastRound.rolls[3]]);
    expect(own.note).toMatch(`You are in place ${place} of 9, with ${lastRound.scores[3]} point`);
    expect(plain(own.screen.announcements[0]).match(/rolled/g)).toHaveLength(1);
    expect([own.press("Roll").screen.round, own.match.log.alarm]).toEqual([null, null]);
  },
);

test("the projector has the odds and the code, and its button does not roll a whole round by accident", () => {
  const { teacher, pupils } = lesson("run-for-it", 9);
  expect(teacher.screen).toMatchObject({ showsOdds: true, code: teacher.match.lobbyToken });
  expect(pupils[0].screen).toMatchObject({ showsOdds: false, code: null });
  pupils[1].press("Roll");
  expect(teacher.buttons[0]).toBe("(Roll for 8 players)");
  for (const pupil of pupils.slice(2)) pupil.press("Roll");
  expect(teacher.buttons[0]).toBe("Roll for Pupil 1");
  pupils[0].press("Roll");
  expect(teacher.buttons[0]).toBe("(Roll for 9 players)");
});

test("eight take turns, and the projector shows their dice", () => {
  const { teacher } = lesson("run-for-it", 8);
  expect([teacher.prompt, teacher.screen.showsOdds]).toEqual(["Waiting for Pupil 1.", false]);
});

test("only the teacher can press a name, even in a result that has a rematch", () => {
  const { teacher, pupils } = lesson("odd-or-even", 2);
  expect(pupils[0].screen.scoreboard.rows.map(({ rename }) => rename)).toEqual([null, null]);
  const link = { id: teacher.match.session.id, token: teacher.match.credentials.token };
  teacher.press("Stop", "End the game", "Play again");
  const result = open(link);
  const { rename } = result.screen.scoreboard.rows[1];
  result.dispatch({ ...rename, renaming: { ...rename.renaming, typed: "Kit" } }).press("Save");
  expect(result.names).toEqual(["Pupil 1", "Kit"]);
});

test("the screen is kept on in a game with others and for a while after it, but not for one player", () => {
  const { teacher } = lesson("run-for-it", 2);
  const isOn = (page) => page.screen.keepsScreenOn;
  expect([isOn(teacher), isOn(teacher.press("Stop", "End the game")), isOn(teacher.wait(300_000))]).toEqual([
    true,
    true,
    false,
  ]);
  expect(isOn(newPage().press("Roll"))).toBe(false);
});
