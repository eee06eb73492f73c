import type { JSX } from "preact";
import { Panel } from "../common/panel";
import { useGame } from "../game-context";
import { People } from "../lobby/people";
import { Share } from "../lobby/share";
import { History } from "../panels/history";
import { Proof } from "../panels/proof";
import { Rules } from "../panels/rules";

export function Panels(): JSX.Element {
  const { centre, people, links, mark } = useGame().screen;
  const hasBegun = centre !== "lobby";
  const hasPeople = hasBegun && people.length > 0;
  return (
    <div class="panels">
      {links && (
        <Panel title={hasPeople ? "Share, or remove a player" : "Share"}>
          {hasPeople && <People />}
          <Share links={links} />
        </Panel>
      )}
      {hasBegun && (
        <Panel class={`mark ${mark.level}`} title={mark.title}>
          <Proof />
        </Panel>
      )}
      <Panel title="Rules and odds">
        <Rules />
      </Panel>
      {hasBegun && (
        <Panel title="History">
          <History />
        </Panel>
      )}
    </div>
  );
}
