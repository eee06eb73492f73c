// Who fits the next game, for the server and the page alike.

import type { AnyGame } from "../games/registry";
import { type People, peopleAt } from "./people";
import type { Player, View } from "./public";
import { presentOf } from "./seats";

type NextGame = Pick<AnyGame, "id" | "name" | "seatCount" | "computerMayStart">;

type EndedTable = Pick<View, "game" | "maxPlayers"> & People<Pick<Player, "id" | "kind" | "left">>;

/** The same game keeps its lobby's size. */
export function seatsInNext({ game, maxPlayers }: EndedTable, next: NextGame): number {
  if (maxPlayers === null) return next.seatCount.max;
  return next.id === game ? maxPlayers : next.seatCount.lobbyMax;
}

/** How many people a lineup names. */
export function lineupSize(table: EndedTable, next: NextGame): number {
  return Math.min(seatsInNext(table, next), peopleAt(table).length);
}

/** Why the seated players cannot all go on to that game, or null. */
export function whyUnfit(table: EndedTable, next: NextGame): string | null {
  const players = presentOf(table.players);
  const { min } = next.seatCount;
  const most = seatsInNext(table, next);
  const hasLobby = table.maxPlayers !== null;
  if (players.length > most) {
    const fix = hasLobby ? ", or list who plays in `lineup`" : "";
    return `${next.name} has ${seatLimit(min, most)}, and ${players.length} would play. Choose another game${fix}.`;
  }
  // More can join a lobby.
  if (!hasLobby && players.length < min)
    return `${next.name} needs ${min} players, and this table has ${players.length}. Choose another game.`;
  if (players[0]?.kind === "computer" && !next.computerMayStart)
    return `In ${next.name}, seat 0 cannot be a computer. Choose another game.`;
  return null;
}

export function seatLimit(min: number, max: number): string {
  return `${min < max ? "at most " : ""}${max} seats`;
}
