import type { JSX } from "preact";
import { Panel } from "../common/panel";
import { markOf } from "../panels/fairness";
import { History, People, Proof, Rules, Share } from "../parts";
import type { Scene } from "./scene";

export function Panels(scene: Scene): JSX.Element {
  const { match, standing } = scene;
  const mark = markOf(match, standing);
  const hasBegun = standing.status !== "waiting";
  const mayRemove = match.pass?.isHost && standing.next;
  return (
    <div class="panels">
      {match.session && (
        <Panel title={mayRemove ? "Share, or remove a player" : "Share"}>
          {mayRemove && <People {...scene} />}
          <Share {...scene} />
        </Panel>
      )}
      {hasBegun && (
        <Panel class={`mark ${mark.level}`} title={mark.title}>
          <Proof {...scene} />
        </Panel>
      )}
      <Panel title="Rules and odds">
        <Rules {...scene} />
      </Panel>
      {hasBegun && (
        <Panel title="History">
          <History {...scene} />
        </Panel>
      )}
    </div>
  );
}
