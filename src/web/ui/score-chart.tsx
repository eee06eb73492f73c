import type { JSX } from "preact";
import type { Round } from "../../api/types";
import { numberText } from "../drawings/change";

const PLOT = { left: 34, right: 294, top: 8, bottom: 92 };

/** Each player's total, round by round. */
export function ScoreChart({ rounds, names }: { rounds: Round[]; names: string[] }): JSX.Element {
  const start = rounds[0]?.scores.map((score, seat) => score - (rounds[0]?.points[seat] ?? 0)) ?? [];
  const totals = [start, ...rounds.map((round) => round.scores)];
  const low = Math.min(0, ...totals.flat());
  const high = Math.max(1, ...totals.flat());
  const x = (step: number) => PLOT.left + (step / rounds.length) * (PLOT.right - PLOT.left);
  const y = (score: number) => PLOT.bottom - ((score - low) / (high - low)) * (PLOT.bottom - PLOT.top);

  return (
    <figure>
      <svg
        class="lines"
        viewBox="0 0 300 100"
        role="img"
        aria-label="The scores over time, as in the table below"
      >
        <path class="axis" d={`M${PLOT.left} ${y(0)}H${PLOT.right}`} />
        {[low, high].map((score) => (
          <text key={score} x={PLOT.left - 6} y={y(score) + 3}>
            {numberText(score)}
          </text>
        ))}
        {names.map((name, seat) => (
          <polyline
            key={name}
            class={`seat-${seat}`}
            points={totals.map((scores, step) => `${x(step)},${y(scores[seat] ?? 0)}`).join(" ")}
          />
        ))}
      </svg>
      <figcaption class="legend">
        {names.map((name, seat) => (
          <bdi key={name} class={`seat-${seat}`}>
            {name}
          </bdi>
        ))}
      </figcaption>
    </figure>
  );
}
