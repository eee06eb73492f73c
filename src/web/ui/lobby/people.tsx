import type { JSX } from "preact";
import { presentOf } from "../../../session/seats";
import { awaySeats, isSending, yourSeats } from "../../match/read";
import { Name } from "../common/names";
import { leave } from "../table/questions";
import type { Scene } from "../table/scene";

/** Who has a seat, starting with this browser's. The host can remove any of them. */
export function People(scene: Scene): JSX.Element {
  const { match, standing, names } = scene;
  const yours = yourSeats(match);
  const away = awaySeats(match);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard can do only where it can focus.
    <ul class="people" aria-label="Players" tabIndex={0}>
      {presentOf(standing.players)
        .sort((a, b) => Number(yours.includes(b.seat)) - Number(yours.includes(a.seat)))
        .map(({ seat }) => {
          const isYours = yours.includes(seat);
          return (
            <li key={seat} class={away.includes(seat) ? "absent" : ""}>
              <Name of={names[seat]} />
              {(isYours || away.includes(seat)) && <span class="tag">{isYours ? "you" : "away"}</span>}
              {match.pass?.isHost && !isYours && (
                <button
                  type="button"
                  disabled={isSending(match)}
                  aria-label={`Remove ${names[seat]}`}
                  // By a double click's second half, the next player has slid under the pointer.
                  onClick={({ detail }) => detail < 2 && leave(scene, [seat])}
                >
                  ✕
                </button>
              )}
            </li>
          );
        })}
    </ul>
  );
}
