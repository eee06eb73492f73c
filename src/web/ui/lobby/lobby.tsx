import type { JSX } from "preact";
import { DRAWINGS } from "../../drawings";
import { useGame } from "../game-context";
import { Code } from "./code";
import { People } from "./people";
import { QrCode } from "./qr-code";

/** The table before the start: who has come, and for those who invite, the ways in. */
export function Lobby(): JSX.Element {
  const { game, invitation, links, people } = useGame().screen;
  return (
    <section class="felt lobby" aria-label="The table">
      {invitation ? (
        <div class="ways-in">
          {links?.code && <Code code={links.code} />}
          <QrCode link={invitation} />
        </div>
      ) : (
        <span class="emblem" aria-hidden="true">
          {DRAWINGS[game.id].Emblem()}
        </span>
      )}
      <People rows={people} />
    </section>
  );
}
