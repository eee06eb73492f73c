import type { JSX } from "preact";
import { isSending } from "../../match/read";
import type { PersonRow } from "../../match/screen/players";
import { useGame } from "../game-context";
import { PlayerName } from "../table/player-name";

export function People({ rows, label = "Players" }: { rows: PersonRow[]; label?: string }): JSX.Element {
  const { match, dispatch } = useGame();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard can scroll only what it can focus.
    <ul class="people" aria-label={label} tabIndex={0}>
      {rows.map(({ id, name, isYours, absence, remove, rename }) => (
        <li key={id} class={absence ? "absent" : ""}>
          <PlayerName name={name} rename={rename} />
          {(isYours || absence) && <span class="tag">{absence ?? "you"}</span>}
          {remove && (
            <button
              type="button"
              class="remove"
              aria-disabled={isSending(match)}
              aria-label={`Remove ${name}`}
              // By the second half of a double click, the next player has slid under the pointer.
              onClick={({ detail }) => detail < 2 && dispatch(remove)}
            >
              ✕
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
