import { namedId } from "./named-person";
import { isRefusal, type Refusal, refuseField } from "./refusal";
import { type Grant, type State, withTable } from "./state";

export interface Renaming {
  type: "rename";
  player: number | null;
  name: string;
}

export function rename(state: State, grant: Grant, { player, name }: Renaming): State | Refusal {
  const { players, bench, earlierWinners } = state.table;
  const id = namedId(state.table, grant, player);
  if (isRefusal(id)) return id;
  const person = [...players, ...bench, ...earlierWinners].find((each) => each.id === id);
  if (!person) return refuseField("/player", "That person has left, and their name no longer shows here.");
  if (person.name === name) return state;
  const renamed = <Person extends { id: number | null }>(people: Person[]) =>
    people.map((each) => (each.id === id ? { ...each, name } : each));
  return withTable(state, {
    players: renamed(players),
    bench: renamed(bench),
    earlierWinners: renamed(earlierWinners),
  });
}
