import type { JSX } from "preact";
import type { Round } from "../../../api/types";
import { scoresBefore } from "../../../games/scores";
import { withoutEmpty } from "../../../session/seats";
import { yourSeats } from "../../match/read";
import { MOST_IN_ORDER } from "../../match/screen/players";
import { numberText } from "../../match/screen/text";
import { Name } from "../common/names";
import { useGame } from "../game-context";

const PLOT = { left: 34, right: 294, top: 8, bottom: 132 };

/** Each player's total, round by round. Of a crowd it shows this browser's seats and the best of the others. */
export function ScoreChart({ rounds }: { rounds: Round[] }): JSX.Element {
  const { match, screen } = useGame();
  const { board, names } = screen;
  const players = withoutEmpty(board.players);
  const isYours = (seat: number) => Number(yourSeats(match).includes(seat));
  const seats = [...players]
    .sort((a, b) => isYours(b.seat) - isYours(a.seat) || b.score - a.score)
    .slice(0, MOST_IN_ORDER)
    .map(({ seat }) => seat)
    .sort((a, b) => a - b);
  const totals = [...rounds.slice(0, 1).map(scoresBefore), ...rounds.map((round) => round.scores)];
  const drawn = totals.flatMap((scores) => seats.map((seat) => scores[seat] ?? 0));
  const low = drawn.reduce((a, b) => Math.min(a, b), 0);
  const high = drawn.reduce((a, b) => Math.max(a, b), 1);
  const x = (step: number) => PLOT.left + (step / rounds.length) * (PLOT.right - PLOT.left);
  const y = (score: number) => PLOT.bottom - ((score - low) / (high - low)) * (PLOT.bottom - PLOT.top);

  return (
    <figure>
      <svg class="lines" viewBox="0 0 300 140" role="img" aria-label="The scores over time, as listed below">
        <path class="axis" d={`M${PLOT.left} ${y(0)}H${PLOT.right}`} />
        {[low, high].map((score) => (
          <text key={score} x={PLOT.left - 6} y={y(score) + 3}>
            {numberText(score)}
          </text>
        ))}
        {seats.map((seat, line) => (
          <polyline
            key={seat}
            class={`line-${line}`}
            points={totals.map((scores, step) => `${x(step)},${y(scores[seat] ?? 0)}`).join(" ")}
          />
        ))}
      </svg>
      <figcaption class="legend">
        {seats.map((seat, line) => (
          <span key={seat}>
            <svg class="lines" viewBox="0 0 24 8" aria-hidden="true">
              <polyline class={`line-${line}`} points="0,4 24,4" />
            </svg>
            <Name of={names[seat]} />
          </span>
        ))}
        {seats.length < players.length && <span>{players.length - seats.length} more are not drawn.</span>}
      </figcaption>
    </figure>
  );
}
