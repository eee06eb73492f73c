import { checkNotCopied, findNamed, type Naming } from "./named-person";
import { isRefusal, type Refusal, refuseField } from "./refusal";
import { type Grant, type State, withTable } from "./state";

export interface Renaming extends Naming {
  type: "rename";
  name: string;
}

export function rename(state: State, grant: Grant, command: Renaming): State | Refusal {
  const { players, bench } = state.table;
  const { name } = command;
  const found = findNamed(state.table, grant, command, "gets the name");
  if (isRefusal(found)) return found;
  const { seat = -1, benchIndex = -1 } = found;
  const [seated, benched] = [players[seat], bench[benchIndex]];
  // A seat belongs to this game alone, so it can still be renamed here.
  const copied = (benched || command.player !== null) && checkNotCopied(state);
  if (copied) return copied;

  if ((seated ?? benched)?.name === name) return state;
  if (benched) return withTable(state, { bench: bench.with(benchIndex, { ...benched, name }) });
  if (!seated) return refuseField("/player", "That person has left, and their name no longer shows here.");
  if (seated.name === null)
    return refuseField(
      command.player === null ? "/seat" : "/player",
      `Nobody sits in seat ${seat}. Whoever takes it gives their own name.`,
    );
  return withTable(state, { players: players.with(seat, { ...seated, name }) });
}
