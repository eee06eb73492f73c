import type { JSX } from "preact";
import type { PlayerRow, ScoreRow } from "../../match/screen/players";
import { Action } from "../common/action";
import { Name } from "../common/names";
import { useGame } from "../game-context";

/** A name that can be tapped to change it, where that is allowed. */
export function PlayerName({ name, rename }: Pick<PlayerRow, "name" | "rename">): JSX.Element {
  const { match, dispatch } = useGame();
  if (!rename) return <Name of={name} />;
  return (
    <Action
      class="rename"
      isOff={match.outgoing !== null}
      aria-label={`Rename ${name}`}
      onPress={() => dispatch(rename)}
    >
      <Name of={name} />
    </Action>
  );
}

export function Tags({ isYours, absence, badge }: Partial<ScoreRow>): JSX.Element {
  return (
    <span class="tags">
      {isYours && <span class="tag you">you</span>}
      {absence && <span class={`tag ${absence}`}>{absence}</span>}
      {badge && <span class="badge">{badge}</span>}
    </span>
  );
}
