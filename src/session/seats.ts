// Counts who is at a table, for the server and the page alike.

import type { Kind } from "../games/game";

export interface NamedSeat {
  name: string | null;
}

/** A lobby's seat that was left before the start. It keeps its number, but nobody sees it. */
export function isEmpty({ name }: NamedSeat): boolean {
  return name === null;
}

/** Such a seat keeps its name, unlike an empty one. */
export function wasLeftAfterStart(seat: NamedSeat & { left: string | null }): boolean {
  return seat.left !== null && !isEmpty(seat);
}

export function withoutEmpty<Seat extends NamedSeat>(players: Seat[]): Seat[] {
  return players.filter((player) => !isEmpty(player));
}

export function countPeople(players: readonly { kind: Kind }[]): number {
  return players.filter(({ kind }) => kind !== "computer").length;
}

export function hasSeveralPeople(players: readonly { kind: Kind }[], hasLobby: boolean): boolean {
  return hasLobby || countPeople(players) > 1;
}

/** The players who have not left. */
export function presentOf<Seat extends { left: string | null }>(players: readonly Seat[]): Seat[] {
  return players.filter(({ left }) => !left);
}

/** A lobby's game needs two people, both to start and to go on. */
export function hasEnoughPlayers(players: readonly { left: string | null }[]): boolean {
  return presentOf(players).length >= 2;
}
