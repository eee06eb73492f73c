import type { JSX } from "preact";
import type { Links } from "../../match/screen/links";
import { Copyable } from "../common/copyable";
import { useGame } from "../game-context";
import { WaysIn } from "./code";
import { useGuestAddress } from "./guest-address";

function CopyableLink(props: { link: string; copyLabel: string; shareTitle?: string }): JSX.Element {
  return <Copyable {...props} text={useGuestAddress(props.link).url.href} />;
}

export function Invitation({ link }: { link: string }): JSX.Element {
  return (
    <div class="invite">
      <CopyableLink link={link} copyLabel="Copy link" shareTitle="Play dice with me" />
    </div>
  );
}

export function Share({ links }: { links: Links }): JSX.Element {
  const { game, centre, phase } = useGame().screen;
  const toWatch = (
    <section class="to-watch">
      <h2>{phase === "ended" ? "To see the result" : "To watch"}</h2>
      <CopyableLink link={links.watch} copyLabel="Copy this link" shareTitle={game.name} />
    </section>
  );
  return (
    <>
      {phase === "ended" && toWatch}
      {links.join && (
        <section>
          <h2>To join{centre !== "lobby" && " the next game, and watch this one"}</h2>
          <WaysIn code={links.code} link={links.join} />
          <Invitation link={links.join} />
        </section>
      )}
      {phase !== "ended" && toWatch}
      {links.private && (
        // Folded away, since this screen may be on a projector.
        <details class="private">
          <summary>To go on in another browser</summary>
          <p>Keep this link to yourself. Whoever has it can play as you.</p>
          <CopyableLink link={links.private} copyLabel="Copy my private link" />
        </details>
      )}
    </>
  );
}
