import type { JSX } from "preact";
import type { Links } from "../../match/screen/links";
import { Copyable } from "../common/copyable";
import { useGame } from "../game-context";
import { Code } from "./code";
import { QrCode } from "./qr-code";

export function absolute(link: string): string {
  return new URL(link, location.href).href;
}

export function Invitation({ link }: { link: string }): JSX.Element {
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <div class="invite">
      <Copyable text={absolute(link)} copyLabel="Copy link" shareTitle="Play dice with me" />
      {isLocal && (
        <p class="key">
          This address works only on this computer. For others, start the server with{" "}
          <kbd>--host 0.0.0.0</kbd>.
        </p>
      )}
    </div>
  );
}

export function Share({ links }: { links: Links }): JSX.Element {
  const { game, centre, phase } = useGame().screen;
  const toWatch = (
    <section class="to-watch">
      <h2>{phase === "ended" ? "To see the result" : "To watch"}</h2>
      <Copyable text={absolute(links.watch)} copyLabel="Copy this link" shareTitle={game.name} />
    </section>
  );
  return (
    <>
      {phase === "ended" && toWatch}
      {links.join && (
        <section>
          <h2>To join{centre !== "lobby" && " the next game, and watch this one"}</h2>
          {links.code && <Code code={links.code} />}
          <Invitation link={links.join} />
          <QrCode text={absolute(links.join)} />
        </section>
      )}
      {phase !== "ended" && toWatch}
      {links.private && (
        // Folded away, since this screen may be on a projector.
        <details class="private">
          <summary>To go on in another browser</summary>
          <p>Keep this link to yourself. Whoever has it can play as you.</p>
          <Copyable text={absolute(links.private)} copyLabel="Copy my private link" />
        </details>
      )}
    </>
  );
}
