// Who may do what at a table. The server enforces these rules, and the page asks them which buttons to show.

import { type People, seatsOf, stillAt } from "./people";
import { hasEnded, type Status } from "./status";

export const ROLES = ["creator", "guest", "lobby"] as const;
export type Role = (typeof ROLES)[number];

/** Who runs a lobby's table. */
export const HOSTS = ["creator", "everybody"] as const;
export type Hosts = (typeof HOSTS)[number];

export const ACTIONS = [
  "take-seat",
  "move",
  "leave",
  "remove",
  "start",
  "stop",
  "stand-in",
  "rename",
  "rename-other",
  "rematch",
  "choose-next",
  "delete",
] as const;

/** `leave` gives up the token's own place, and `remove` someone else's. `choose-next` is a rematch with choices. */
export type Action = (typeof ACTIONS)[number];

/** What a token stands for. */
export interface Identity {
  role: Role;
  /** Its people, including any who have left a seat of this game. */
  ids: number[];
}

/** What the rules need to know of a session. */
export interface TableFacts extends People {
  status: Status;
  hosts: Hosts | null;
  rematchId: string | null;
  bench: readonly { id: number; isLatecomer: boolean }[];
}

const NEED_LOBBY: Action[] = ["take-seat", "leave", "remove", "start", "stand-in", "rename-other"];

export const ONLY_CREATOR_DELETES = "Only the creator's token can delete a session.";

/** Whether the token runs the table. In play a latecomer does not, so that the code alone cannot disturb a game. */
export function isHost({ role, ids }: Identity, table: TableFacts): boolean {
  if (role !== "guest") return role === "creator";
  const isLatecomer = table.bench.some(({ id, isLatecomer }) => isLatecomer && ids.includes(id));
  return table.hosts !== "creator" && (!isLatecomer || hasEnded(table)) && stillAt(table, ids).length > 0;
}

export function may(action: Action, identity: Identity, table: TableFacts): boolean {
  return whyForbidden(action, identity, table) === null;
}

/** The reason, or null if it is allowed. An allowed action can still be refused because of the state of play. */
export function whyForbidden(action: Action, identity: Identity, table: TableFacts): string | null {
  const { role, ids } = identity;
  if (action === "delete") return role === "creator" ? null : ONLY_CREATOR_DELETES;
  if (action === "rename-other" && role === "creator") return null;
  if (!table.hosts && NEED_LOBBY.includes(action))
    return "This session has no lobby. To have one, create a session with `hosts`.";
  if (!table.hosts && action === "choose-next" && role !== "creator")
    return "Only the creator's token can choose the next game. Ask for the rematch with no fields.";
  if (action === "take-seat")
    return role === "guest" ? "To take a seat, send the lobby's code as the token." : null;
  if (role === "lobby")
    return "The lobby's code can only take a seat. POST it to /seats, and use the `token` in that reply.";
  if (action === "move" && seatsOf(table, ids).length === 0)
    return "This token holds no seat. Computers move by themselves, and each guest moves with their own token.";
  if (isHost(identity, table) || action === "move" || action === "leave") return null;
  if (stillAt(table, ids).length === 0) return "A guest who has left cannot do this.";
  if (table.hosts === "creator") return "At this table, only the creator's token can do this.";
  return action === "rename" ? null : "A latecomer is not a host until this game has ended.";
}
