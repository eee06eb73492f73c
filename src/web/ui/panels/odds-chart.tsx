import type { JSX } from "preact";
import { sumOf } from "../../../games/dice";
import { tally } from "../../../games/scores";
import { movesIn } from "../../../session/turn";
import { roundsShown } from "../../match/screen/board";
import { MOVE_PLURALS, numberText } from "../../match/screen/text";
import { useGame } from "../game-context";

const rounded = (value: number) => numberText(Number(value.toFixed(2)));

/** The exact odds of one move, beside the moves of this game. */
export function OddsChart(): JSX.Element {
  const { match, screen } = useGame();
  const { rollCounts, move } = screen.game;
  const rounds = roundsShown(match);
  const outcomes = sumOf(rollCounts.map(({ count }) => count));
  const distribution = rollCounts.map(({ points, count }) => ({ points, probability: count / outcomes }));
  const expectedPoints = sumOf(distribution.map(({ points, probability }) => points * probability));
  const seen = rounds.flatMap(movesIn).map(({ points }) => points);
  const counts = tally(seen);
  const shareSeen = (points: number) => (counts.get(points) ?? 0) / (seen.length || 1);
  const widest = Math.max(
    ...distribution.flatMap(({ points, probability }) => [probability, shareSeen(points)]),
  );
  const bar = (share: number, kind: string) => (
    <i class={kind} style={{ width: `${(share / widest) * 100}%` }} />
  );
  const first = rounds[0]?.number ?? 1;
  const moves = `${seen.length} ${seen.length === 1 ? move : MOVE_PLURALS[move]}`;

  return (
    <table class="odds">
      <caption>
        Over all {outcomes.toLocaleString("en")} possible rolls, a {move} scores {rounded(expectedPoints)} on
        average.
        {seen.length > 0 &&
          ` In this game it is ${rounded(sumOf(seen) / seen.length)}, from ${first > 1 ? "the last " : ""}${moves}.`}
      </caption>
      <thead>
        <tr>
          <th scope="col">Points</th>
          <th scope="col">Chance</th>
          {seen.length > 0 && (
            <th scope="col" class="expected">
              Expected
            </th>
          )}
          {seen.length > 0 && (
            <th scope="col" class="seen">
              This game
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {distribution.map(({ points, probability }) => (
          <tr key={points}>
            <th scope="row">{numberText(points)}</th>
            <td>
              <span class="bars">
                <span class="chance">{(probability * 100).toFixed(1)}%</span>
                {bar(probability, "expected")}
                {seen.length > 0 && bar(shareSeen(points), "seen")}
              </span>
            </td>
            {seen.length > 0 && <td>{(probability * seen.length).toFixed(1)}</td>}
            {seen.length > 0 && <td>{counts.get(points) ?? 0}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
