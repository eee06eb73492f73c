import type { JSX } from "preact";
import { Copyable } from "./copyable";

export function Invite({ url }: { url: string }): JSX.Element {
  // Closing the share sheet rejects, and the link is still there to copy.
  const share = () => navigator.share({ title: "Play dice with me", url }).catch(() => {});
  return (
    <section class="invite" aria-label="Invitation">
      <p>Send this link to one friend. Whoever has it can play that seat.</p>
      <Copyable text={url} copyLabel="Copy link">
        {"share" in navigator && (
          <button type="button" onClick={share}>
            Share
          </button>
        )}
      </Copyable>
    </section>
  );
}
