// The people at a table, seated or on the bench, for the server and the page alike.
// A person keeps one id for the whole series. A seat is only where they sit for one game.

import { seatsWhere } from "../games/scores";
import { presentOf } from "./seats";

/** Seated and benched together. */
export const MOST_PEOPLE = 60;

interface Seated {
  id: number | null;
  left: string | null;
}

/** A stored table and a Session both have these. */
export interface People<Player extends Seated = Seated, Benched extends { id: number } = { id: number }> {
  players: readonly Player[];
  bench: readonly Benched[];
}

/** Everybody who has not left: first the seats in order, then the bench. */
export function peopleAt<Player extends Seated, Benched extends { id: number }>({
  players,
  bench,
}: People<Player, Benched>): ((Player | Benched) & { id: number })[] {
  return [...presentOf(players), ...bench].filter(hasId);
}

function hasId<Person extends { id: number | null }>(person: Person): person is Person & { id: number } {
  return person.id !== null;
}

/** Those of the ids whose people have not left. */
export function stillAt(table: People, ids: readonly number[]): number[] {
  const present = peopleAt(table);
  return ids.filter((id) => present.some((person) => person.id === id));
}

/** A seat that was left after the start counts, since it keeps its id. */
export function seatsOf({ players }: Pick<People, "players">, ids: readonly number[]): number[] {
  return seatsWhere(players, ({ id }) => id !== null && ids.includes(id));
}
