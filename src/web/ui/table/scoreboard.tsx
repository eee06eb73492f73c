import type { JSX } from "preact";
import { numberText } from "../../match/screen/text";
import { useGame } from "../game-context";
import { PlayerName, Tags } from "./player-name";
import { lengthClass, tileGrid } from "./tiles";

export function Scoreboard(): JSX.Element {
  const { size, rows } = useGame().screen.scoreboard;
  return (
    // A crowd scrolls on a phone, and a keyboard can scroll only what it can focus.
    <ul
      class={`scoreboard ${size}`}
      aria-label="Scores"
      tabIndex={size === "crowd" ? 0 : undefined}
      style={tileGrid(rows.length)}
    >
      {rows.map(({ seat, name, score, rank, isYours, isAwaited, isWinner, absence, badge, rename }) => {
        const classes = [
          isYours && "yours",
          isAwaited && "awaited",
          isWinner && "winner",
          absence && "absent",
        ];
        return (
          <li key={seat} class={[...classes, lengthClass(name)].filter(Boolean).join(" ")}>
            {size === "crowd" && <span class="rank">{rank}</span>}
            <PlayerName name={name} rename={rename} />
            <p class="figures">
              {isAwaited && <span class="unseen">is awaited</span>}
              <Tags isYours={isYours} absence={absence} badge={badge} />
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
