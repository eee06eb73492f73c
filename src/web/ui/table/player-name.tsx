import type { JSX } from "preact";
import type { PlayerRow } from "../../match/screen/players";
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
