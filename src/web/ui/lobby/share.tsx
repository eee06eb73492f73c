// The links that lead to a game: to join it, to watch it, and to go on with one's own seat.

import type { JSX } from "preact";
import { hasEnded } from "../../../session/status";
import type { Match } from "../../match/state";
import { Copyable } from "../common/copyable";
import type { Scene } from "../table/scene";
import { QrCode } from "./qr-code";

function linkTo({ session }: Match, secrets: Record<string, string> = {}): string {
  const fragment = new URLSearchParams(secrets).toString();
  return `${location.origin}/s/${session?.id}${fragment && `#${fragment}`}`;
}

/** Null where this browser knows of no link that seats someone. */
export function invitationOf(match: Match): string | null {
  const { lobby, pass, session } = match;
  return lobby ? linkTo(match, { lobby }) : (session?.status === "waiting" && pass?.inviteUrl) || null;
}

export function Invitation({ url }: { url: string }): JSX.Element {
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <div class="invite">
      <Copyable text={url} copyLabel="Copy link" shareTitle="Play dice with me" />
      {isLocal && (
        <p class="key">
          This address works only on this computer. For others, start the server with{" "}
          <kbd>--host 0.0.0.0</kbd>.
        </p>
      )}
    </div>
  );
}

function PrivateLink({ match }: Scene): JSX.Element {
  const { pass, lobby } = match;
  return (
    <Copyable
      text={linkTo(match, { token: pass?.token ?? "", ...(lobby && { lobby }) })}
      copyLabel="Copy my private link"
    />
  );
}

export function Share(scene: Scene): JSX.Element {
  const { match, standing, game } = scene;
  const invitation = invitationOf(match);
  return (
    <>
      {invitation && (
        <section>
          <h2>To join{standing.status !== "waiting" && " the next game, and watch this one"}</h2>
          <Invitation url={invitation} />
          <QrCode text={invitation} />
        </section>
      )}
      <section class="to-watch">
        <h2>{hasEnded(standing) ? "To see the result" : "To watch"}</h2>
        <Copyable text={linkTo(match)} copyLabel="Copy this link" shareTitle={game.name} />
      </section>
      {match.pass && (
        // Folded away, since this screen may be on a projector.
        <details class="private">
          <summary>To go on in another browser</summary>
          <p>Keep this link to yourself. Whoever has it can play as you.</p>
          <PrivateLink {...scene} />
        </details>
      )}
    </>
  );
}

export function KeepYourSeat(scene: Scene): JSX.Element {
  return (
    <details class="notice private">
      <summary>
        This page cannot remember you. Keep your private link, or a reload may cost your seat.
      </summary>
      <PrivateLink {...scene} />
    </details>
  );
}
