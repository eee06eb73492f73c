import { type Refusal, refuseField } from "./refusal";
import type { Grant, Seat, Table } from "./state";

/** The seat that a request names, or else the token's only one. `verb` says what the request does with it. */
export function namedSeat(
  table: Table,
  { seats }: Grant,
  named: number | null,
  verb: string,
): { seat: number; player: Seat } | Refusal {
  const seat = named ?? (seats.length === 1 ? seats[0] : undefined);
  if (seat === undefined)
    return refuseField("/seat", `This token does not hold exactly one seat. Say which ${verb}, in \`seat\`.`);
  const player = table.players[seat];
  return player ? { seat, player } : noSuchSeat("/seat", seat);
}

export function noSuchSeat(pointer: string, seat: number): Refusal {
  return refuseField(pointer, `There is no seat ${seat}. The session's \`players\` lists the seats.`);
}
