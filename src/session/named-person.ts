// Finds whom a leave or a rename means.

import { seatsOf } from "./people";
import { type Refusal, refuse, refuseField } from "./refusal";
import type { Grant, State, Table } from "./state";

/** A seat or an id. With neither, a request means its token's only person. */
export interface Naming {
  seat: number | null;
  player: number | null;
}

/** Both are undefined for someone who has gone from this game. */
interface Whereabouts {
  seat?: number;
  benchIndex?: number;
}

export function isOwn({ seat, player }: Naming, { ids }: Grant, table: Table): boolean {
  if (player !== null) return ids.includes(player);
  return seat === null || seatsOf(table, ids).includes(seat);
}

/** `verb` says what the request does with that person. */
export function findNamed(table: Table, { ids }: Grant, named: Naming, verb: string): Whereabouts | Refusal {
  if (named.seat !== null) {
    if (named.player !== null) return refuseField("/player", "Send `player` or `seat`, but not both.");
    return table.players[named.seat] ? { seat: named.seat } : noSuchSeat("/seat", named.seat);
  }
  const id = named.player ?? (ids.length === 1 ? ids[0] : undefined);
  if (id === undefined)
    return refuseField("/seat", `This token does not hold exactly one seat. Say which ${verb}, in \`seat\`.`);
  if (id > table.lastId)
    return refuseField(
      "/player",
      `Nobody has the id ${id}. The session's \`players\` and \`bench\` list the ids.`,
    );
  const benchIndex = table.bench.findIndex((person) => person.id === id);
  return benchIndex < 0 ? { seat: seatsOf(table, [id])[0] } : { benchIndex };
}

export function noSuchSeat(pointer: string, seat: number): Refusal {
  return refuseField(pointer, `There is no seat ${seat}. The session's \`players\` lists the seats.`);
}

/** A rematch copies the table when it is reserved, so a later change to its people would be lost. */
export function checkNotCopied({ progress: { rematch } }: State): Refusal | null {
  if (!rematch) return null;
  return rematch.published
    ? refuse("game-over", "The table has moved on. Send this to the next game, whose id is in `rematchId`.")
    : refuse("unavailable", "The next game is being made, and nothing was changed. Try again shortly.");
}
