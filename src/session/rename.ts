import { namedId } from "./named-person";
import { isRefusal, type Refusal, refuse, refuseField } from "./refusal";
import { type Grant, type State, withProgress, withTable } from "./state";

export interface Renaming {
  type: "rename";
  player: number | null;
  name: string;
  /** The version that the sender had seen. */
  version: number | null;
}

export function rename(state: State, grant: Grant, { player, name, version }: Renaming): State | Refusal {
  const { players, bench, earlierWinners } = state.table;
  const id = namedId(state.table, grant, player);
  if (isRefusal(id)) return id;
  const people = [...players, ...bench, ...earlierWinners];
  const person = people.find((each) => each.id === id);
  if (!person) return refuseField("/player", "That person has left, and their name no longer shows here.");
  if (version !== null && version > state.progress.version)
    return refuseField("/version", `This session has only reached version ${state.progress.version}.`);
  const isLate = version !== null && version < (state.progress.renamedAt[id] ?? 0);
  // Keeping a name is a choice too, which an earlier rename that is still on its way must not undo.
  if (person.name === name && (isLate || version === null)) return state;
  if (isLate)
    return refuse("out-of-date", `That person was renamed after version ${version}. Read the session again.`);
  const renamedAt = Object.fromEntries(
    Object.entries({ ...state.progress.renamedAt, [id]: state.progress.version + 1 }).filter(([key]) =>
      people.some((each) => `${each.id}` === key),
    ),
  );
  const renamed = <Person extends { id: number | null }>(list: Person[]) =>
    list.map((each) => (each.id === id ? { ...each, name } : each));
  return withTable(withProgress(state, { renamedAt }), {
    players: renamed(players),
    bench: renamed(bench),
    earlierWinners: renamed(earlierWinners),
  });
}
