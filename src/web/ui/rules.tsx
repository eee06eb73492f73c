import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Odds } from "../../api/types";
import { get, insist } from "../client/api";
import { numberText } from "../drawings/change";

export function Rules({ game }: { game: GameInfo }): JSX.Element {
  const [odds, setOdds] = useState<Odds | "failed" | null>(null);
  useEffect(() => {
    insist(() => get<Odds>(`/games/${game.id}/odds`)).then(setOdds, () => setOdds("failed"));
  }, [game.id]);

  return (
    <>
      <ul class="rules">
        {game.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      {odds === "failed" ? (
        <p>The odds could not be loaded. Open this again to retry.</p>
      ) : (
        odds && <OddsChart odds={odds} />
      )}
    </>
  );
}

function OddsChart({ odds: { outcomes, expectedPoints, distribution } }: { odds: Odds }): JSX.Element {
  const tallest = Math.max(...distribution.map((bar) => bar.count));
  return (
    <figure>
      <ol class="bars">
        {distribution.map(({ points, count }) => (
          <li key={points}>
            <span>{count.toLocaleString("en")}</span>
            <span class="unseen">rolls score</span>
            <i class={points > 0 ? "gain" : ""} style={{ height: `${(count / tallest) * 5}rem` }} />
            <b>{numberText(points)}</b>
          </li>
        ))}
      </ol>
      <figcaption>
        How many of the {outcomes.toLocaleString("en")} possible rolls give each number of points. The average
        is {Number(expectedPoints.toFixed(2))}.
      </figcaption>
    </figure>
  );
}
