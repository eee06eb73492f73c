import { namedSeat } from "./named-seat";
import { isRefusal, type Refusal, refuseField } from "./refusal";
import { type Grant, type State, withTable } from "./state";

export interface Renaming {
  type: "rename";
  name: string;
  seat: number | null;
}

export function rename(state: State, grant: Grant, { name, seat: named }: Renaming): State | Refusal {
  const found = namedSeat(state.table, grant, named, "gets the name");
  if (isRefusal(found)) return found;
  const { seat, player } = found;
  if (player.name === null)
    return refuseField("/seat", `Nobody sits in seat ${seat}. Whoever takes it gives their own name.`);
  if (player.name === name) return state;
  return withTable(state, { players: state.table.players.with(seat, { ...player, name }) });
}
