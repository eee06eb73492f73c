import type { JSX } from "preact";
import type { Match } from "../client/match";
import { Action } from "./action";
import { Copyable } from "./copyable";
import { Panel } from "./panel";

export function Invite({ url, match }: { url: string; match: Match }): JSX.Element {
  // Closing the share sheet rejects, and the link is still there to copy.
  const share = () => navigator.share({ title: "Play dice with me", url }).catch(() => {});
  return (
    <section class="invite" aria-label="Invitation">
      <Copyable text={url} copyLabel="Copy link" isPrimary>
        {"share" in navigator && (
          <button type="button" onClick={share}>
            Share
          </button>
        )}
        <Action isQuiet onPress={() => match.stop()}>
          Stop
        </Action>
      </Copyable>
      <p class="hint">Send it to one friend. Whoever has the link can play that seat.</p>
      {!match.isPassKept && (
        <Panel title="Keep your own seat">
          <p>
            This page cannot remember you. If it reloads, this link leads back to your seat. Do not share it.
          </p>
          <Copyable
            text={`${match.session?.links.page}#token=${match.pass?.token}`}
            copyLabel="Copy my own link"
          />
        </Panel>
      )}
    </section>
  );
}
