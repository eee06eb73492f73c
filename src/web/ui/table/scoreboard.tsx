import type { JSX } from "preact";
import { numberText } from "../../match/screen/text";
import { useGame } from "../game-context";
import { PlayerName } from "./player-name";

/** On a projector, a longer name is set smaller so that two lines of it fit. */
const SHORT_NAME = 8;

export function Scoreboard(): JSX.Element {
  const { size, rows } = useGame().screen.scoreboard;
  return (
    // A crowd scrolls on a phone, and a keyboard can scroll only what it can focus.
    <ul
      class={`scoreboard ${size}`}
      aria-label="Scores"
      tabIndex={size === "crowd" ? 0 : undefined}
      style={{ "--rows": Math.ceil(rows.length / 4) }}
    >
      {rows.map(({ seat, name, score, rank, isYours, isAwaited, isWinner, absence, badge, rename }) => {
        const classes = [
          isYours && "yours",
          isAwaited && "awaited",
          isWinner && "winner",
          absence && "absent",
        ];
        return (
          <li key={seat} class={[...classes, name.length > SHORT_NAME && "long"].filter(Boolean).join(" ")}>
            {size === "crowd" && <span class="rank">{rank}</span>}
            <PlayerName name={name} rename={rename} />
            <p class="figures">
              {isAwaited && <span class="unseen">is awaited</span>}
              {isYours && <span class="tag">you</span>}
              {absence && <span class="tag">{absence}</span>}
              {badge && <span class="badge">{badge}</span>}
              <b key={score} class={score ? "score settle" : "score"}>
                {numberText(score)}
              </b>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
