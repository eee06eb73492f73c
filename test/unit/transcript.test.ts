import { expect, test } from "vitest";
import { gameById } from "../../src/games/registry";
import { leadersOf } from "../../src/games/scores";
import { pageText, statusText } from "../../src/session/transcript";
import cases from "../cases/rules.json";
import { scripted } from "../support/pure";

function played(game, names, script, status = "finished") {
  let scores = names.map(() => 0);
  const rounds = script.map(({ dice, guesses }, index) => {
    const occupants = names.map((_, seat) => (seat === 0 || guesses ? "person" : "computer"));
    const play = gameById(game).playTurn(scripted(dice), { occupants, movers: [0], standIns: [], guesses });
    scores = scores.map((score, seat) => score + play.points[seat]);
    return { number: index + 1, ...play, standIns: [], scores };
  });
  const players = names.map((name, seat) => ({
    seat,
    id: seat + 1,
    name,
    kind: "human",
    score: scores[seat],
  }));
  const winners = status === "finished" ? leadersOf(scores) : [];
  const view = { game, status, players, bench: [], standings: [], winners, roundsPlayed: rounds.length };
  return { view, scores, winners, text: `${pageText(view, rounds)}\n` };
}

const transcript = (name) => `../cases/transcripts/${name}.txt`;

test.each(cases["odd-or-even"].games)("Odd or Even between $players", async (sample) => {
  const { scores, winners, text } = played("odd-or-even", sample.players, sample.rounds);
  expect(scores).toEqual(sample.scores);
  expect(winners).toEqual(sample.winner === null ? [0, 1] : [sample.winner]);
  await expect(text).toMatchFileSnapshot(transcript(sample.players.join("-and-").toLowerCase()));
});

test("Dice Duel, through all five rules", async () => {
  const script = [{ dice: [2, 5, 3, 3] }, { dice: [1, 3, 2, 1] }, { dice: [5, 1, 6, 6] }];
  await expect(played("dice-duel", ["Jack", "The computer"], script).text).toMatchFileSnapshot(
    transcript("dice-duel"),
  );
});

test("Run For It", async () => {
  await expect(played("run-for-it", ["Jill"], cases["run-for-it"].rolls).text).toMatchFileSnapshot(
    transcript("run-for-it"),
  );
});

test("players who share a name are told apart, and one point is singular", () => {
  const { view } = played("odd-or-even", ["Jack", "Jack"], [{ dice: [1, 2], guesses: ["even", "odd"] }]);
  expect(statusText(view)).toBe(
    "*** Game over. Here are the results ***\nJack (1) scored 0 points.\nJack (2) scored 1 point.\n\nJack (2) is the winner!!!",
  );
});

test.each([
  ["dice-duel", ["Jack", "Hal"], "Final scores: Jack 0, Hal 0.\n"],
  ["run-for-it", ["Jack"], "Final Score: 0\n"],
  [
    "odd-or-even",
    ["Jack", "Jill"],
    "*** Game over. Here are the results ***\nJack scored 0 points.\nJill scored 0 points.\n\n",
  ],
])("an abandoned %s closes with the scores and no winner", (game, names, scores) => {
  expect(played(game, names, [], "abandoned").text).toBe(`${scores}The game was abandoned.\n`);
});

test("at a table of several, Run For It names each roller and the winner", () => {
  const dice = [1, 2, 1, 2, 3, 4, 1, 3, 4, 4, 5, 6];
  expect(played("run-for-it-family", ["Jill", "Hal"], [{ dice }]).text).toBe(`Jill rolled.....
1 2 1 2 3 4
The runs are 1-2-3-4 and 1-2, for 30 points.
Total Score: 30
Hal rolled.....
1 3 4 4 5 6
There is no run without both a 1 and a 2.
Total Score: 0

Final scores: Jill 30, Hal 0. Winner: Jill
`);
  expect(played("run-for-it", ["A", "B", "C"], []).text).toBe(
    "Final scores: A 0, B 0, C 0. A tie between A, B and C.\n",
  );
});
