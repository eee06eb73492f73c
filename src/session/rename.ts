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
  if (isLate) {
    if (person.name === name) return state;
    return refuse("out-of-date", `That person was renamed after version ${version}. Read the session again.`);
  }
  // With a version, even the same name is recorded as a rename. An older request that arrives later is then refused.
  if (person.name === name && version === null) return state;

  const stillListed = Object.entries(state.progress.renamedAt).filter(([key]) =>
    people.some((each) => each.id === Number(key)),
  );
  const renamedAt = { ...Object.fromEntries(stillListed), [id]: state.progress.version + 1 };
  const renamed = <Person extends { id: number | null }>(list: Person[]) =>
    list.map((each) => (each.id === id ? { ...each, name } : each));
  return withTable(withProgress(state, { renamedAt }), {
    players: renamed(players),
    bench: renamed(bench),
    earlierWinners: renamed(earlierWinners),
  });
}
