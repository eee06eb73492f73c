import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId, Odds, Round } from "../../../api/types";
import { sumOf } from "../../../games/dice";
import { tally } from "../../../games/scores";
import { fetchJson } from "../../client/api";
import { numberText } from "../../drawings/change";
import type { Scene } from "../table/scene";
import { roundsShown } from "../table/standing";

/** The build writes these in, apart from the other facts, so that they load only with this panel. */
declare const GAME_RULES: string;
const RULES: Record<GameId, string[]> = JSON.parse(GAME_RULES);

export function Rules({ game, match, standing }: Scene): JSX.Element {
  const [odds, setOdds] = useState<Odds | "failed" | null>(null);
  useEffect(() => {
    fetchJson<Odds>(`/games/${game.id}/odds`).then(setOdds, () => setOdds("failed"));
  }, [game.id]);
  const rounds = roundsShown(match, standing);

  return (
    <>
      <ul class="rules">
        {RULES[game.id].map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      {odds === "failed" && <p>The odds could not be loaded. Open this again to retry.</p>}
      {odds && odds !== "failed" && <OddsChart odds={odds} rounds={rounds} move={game.move} />}
      <p>
        <a href={`/outcomes/${game.id}.csv`}>Every possible roll and its score (CSV)</a>
      </p>
    </>
  );
}

/** What each move earned its own player. */
function pointsByMove({ rolls, guesses, points }: Round): number[] {
  return guesses ? points.filter((_, seat) => guesses[seat]) : rolls.map((roll) => roll.points ?? 0);
}

function OddsChart({ odds, rounds, move }: { odds: Odds; rounds: Round[]; move: string }): JSX.Element {
  const { outcomes, expectedPoints, distribution } = odds;
  const seen = rounds.flatMap(pointsByMove);
  const counts = tally(seen);
  const shareSeen = (points: number) => (counts.get(points) ?? 0) / (seen.length || 1);
  const widest = Math.max(
    ...distribution.flatMap(({ points, probability }) => [probability, shareSeen(points)]),
  );
  const bar = (share: number, kind: string) => (
    <i class={kind} style={{ width: `${(share / widest) * 100}%` }} />
  );
  const first = rounds[0]?.number ?? 1;

  return (
    <table class="odds">
      <caption>
        Of the {outcomes.toLocaleString("en")} possible rolls, the average gives{" "}
        {Number(expectedPoints.toFixed(2))} points a {move}.
        {seen.length > 0 &&
          ` In this game's ${first > 1 ? "last " : ""}${seen.length}, it is ${numberText(Number((sumOf(seen) / seen.length).toFixed(2)))}.`}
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
              <span class="chance">{(probability * 100).toFixed(1)}%</span>
              <span class="bars">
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
