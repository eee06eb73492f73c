import type { JSX } from "preact";
import { DRAWINGS } from "../../drawings";
import type { Scene } from "../table/scene";
import { People } from "./people";
import { QrCode } from "./qr-code";
import { Invitation, invitationOf } from "./share";

/** The table before the start: who has come, and for whoever invites, the link. */
export function Lobby(scene: Scene): JSX.Element {
  const { match, game, phase } = scene;
  const invites = phase === "waiting" && (match.pass?.isHost || match.session?.maxPlayers === null);
  const url = invites ? invitationOf(match) : null;
  return (
    <>
      <section class={url ? "felt lobby wide" : "felt lobby"} aria-label="The table">
        {url ? (
          <QrCode text={url} />
        ) : (
          <span class="emblem" aria-hidden="true">
            {DRAWINGS[game.id].Emblem()}
          </span>
        )}
        <People {...scene} />
      </section>
      {url && <Invitation url={url} />}
    </>
  );
}
