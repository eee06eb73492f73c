import type { JSX } from "preact";
import type { PersonRow } from "../../match/screen/players";
import { Action } from "../common/action";
import { useGame } from "../game-context";
import { PlayerName, Tags } from "../table/player-name";
import { lengthClass, tileGrid } from "../table/tiles";

export function People({ rows, label = "Players" }: { rows: PersonRow[]; label?: string }): JSX.Element {
  const { match, dispatch } = useGame();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard can scroll only what it can focus.
    <ul class="people" aria-label={label} tabIndex={0} style={tileGrid(rows.length)}>
      {rows.map(({ id, name, isYours, absence, remove, rename }) => (
        <li key={id} class={`${absence ? "absent" : ""} ${lengthClass(name)}`}>
          <PlayerName name={name} rename={rename} />
          <Tags isYours={isYours} absence={absence} />
          {remove && (
            <Action
              class="remove"
              aria-label={`Remove ${name}`}
              isOff={match.outgoing !== null}
              onPress={() => dispatch(remove)}
            >
              ✕
            </Action>
          )}
        </li>
      ))}
    </ul>
  );
}
