import type { JSX } from "preact";
import { DRAWINGS } from "../../drawings";
import { useGame } from "../game-context";
import { WaysIn } from "./code";
import { People } from "./people";

/** The table before the start: who has come, and for those who invite, the ways in. */
export function Lobby(): JSX.Element {
  const { game, invitation, links, people } = useGame().screen;
  return (
    <section class="felt lobby stack" aria-label="The table">
      {invitation ? (
        <WaysIn code={links?.code} link={invitation} />
      ) : (
        <span class="emblem" aria-hidden="true">
          {DRAWINGS[game.id].Emblem()}
        </span>
      )}
      <People rows={people} />
    </section>
  );
}
