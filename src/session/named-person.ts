import { stillAt } from "./people";
import { type Refusal, refuseField } from "./refusal";
import type { Grant, Table } from "./state";

/** The id that a leave or a rename means. Without `player`, that is its token's only person. */
export function namedId(table: Table, { ids }: Grant, player: number | null): number | Refusal {
  const own = ids.length > 1 ? stillAt(table, ids) : ids;
  const id = player ?? (own.length === 1 ? own[0] : undefined);
  if (id === undefined)
    return refuseField("/player", "This token does not hold exactly one person. Send an id as `player`.");
  if (id <= table.lastId) return id;
  return refuseField(
    "/player",
    `Nobody has the id ${id}. The session's \`players\` and \`bench\` list the ids.`,
  );
}
