import type { JSX } from "preact";
import { Action } from "./action";
import { Copyable } from "./copyable";

export function Invite({ url, onStop }: { url: string; onStop(): void }): JSX.Element {
  // Closing the share sheet rejects, and the link is still there to copy.
  const share = () => navigator.share({ title: "Play dice with me", url }).catch(() => {});
  return (
    <section class="invite" aria-label="Invitation">
      <Copyable text={url} copyLabel="Copy link">
        {"share" in navigator && (
          <button type="button" onClick={share}>
            Share
          </button>
        )}
        <Action isQuiet onPress={onStop}>
          Stop
        </Action>
      </Copyable>
      <p class="hint">Send it to one friend. Whoever has the link can play that seat.</p>
    </section>
  );
}
