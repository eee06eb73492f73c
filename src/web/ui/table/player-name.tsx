import type { JSX } from "preact";
import type { PlayerRow } from "../../match/screen/players";
import { Name } from "../common/names";
import { useGame } from "../game-context";

/** A name that can be tapped to change it, where that is allowed. */
export function PlayerName({ name, rename }: Pick<PlayerRow, "name" | "rename">): JSX.Element {
  const { dispatch } = useGame();
  if (!rename) return <Name of={name} />;
  return (
    <button type="button" class="rename" aria-label={`Rename ${name}`} onClick={() => dispatch(rename)}>
      <Name of={name} />
    </button>
  );
}
