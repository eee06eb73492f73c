import type { JSX } from "preact";
import { GameButton } from "../common/game-button";
import { Panel } from "../common/panel";
import { useGame } from "../game-context";
import { People } from "../lobby/people";
import { Share } from "../lobby/share";
import { EarlierGames } from "../panels/earlier-games";
import { History } from "../panels/history";
import { Proof } from "../panels/proof";
import { Rules } from "../panels/rules";

export function Panels(): JSX.Element {
  const { match, screen } = useGame();
  const { centre, people, stopForAll, erase, links, fairness } = screen;
  const previousId = match.session?.previousId;
  const hasBegun = centre !== "lobby";
  return (
    <div class="panels">
      {links && (
        <Panel title="Share">
          <Share links={links} />
        </Panel>
      )}
      {centre === "table" && people.length > 0 && (
        <Panel title="Players">
          <People rows={people} />
          {stopForAll && <GameButton {...stopForAll} />}
        </Panel>
      )}
      {hasBegun && (
        <Panel class={`mark ${fairness.kind}`} title={fairness.title}>
          <Proof />
        </Panel>
      )}
      <Panel title="Rules and odds">
        <Rules />
      </Panel>
      {(hasBegun || previousId) && (
        <Panel title="History">
          {previousId && <EarlierGames previousId={previousId} />}
          <History />
        </Panel>
      )}
      {erase && <GameButton {...erase} class="erase" />}
    </div>
  );
}
