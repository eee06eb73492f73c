import type { JSX } from "preact";
import { DRAWINGS } from "../../drawings";
import { useGame } from "../game-context";
import { People } from "./people";
import { QrCode } from "./qr-code";
import { absolute, Invitation } from "./share";

/** The table before the start: who has come, and the link for those who invite. */
export function Lobby(): JSX.Element {
  const { game, invitation } = useGame().screen;
  return (
    <>
      <section class={invitation ? "felt lobby wide" : "felt lobby"} aria-label="The table">
        {invitation ? (
          <QrCode text={absolute(invitation)} />
        ) : (
          <span class="emblem" aria-hidden="true">
            {DRAWINGS[game.id].Emblem()}
          </span>
        )}
        <People />
      </section>
      {invitation && <Invitation link={invitation} />}
    </>
  );
}
