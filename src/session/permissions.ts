// Who may do what at a table. The server enforces these rules, and the page asks them which buttons to show.

import { type People, seatsOf, stillAt } from "./people";

export const ROLES = ["creator", "guest", "invite", "lobby"] as const;
export type Role = (typeof ROLES)[number];

/** Who runs a lobby's table. */
export const HOSTS = ["creator", "everybody"] as const;
export type Hosts = (typeof HOSTS)[number];

export const ACTIONS = [
  "take-seat",
  "join",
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
  /** Its people, including any who have left this game in play. */
  ids: number[];
}

/** What the rules need to know. A stored table and a Session both have it. */
export interface TableFacts extends People {
  maxPlayers: number | null;
  hosts: Hosts | null;
  isRematch: boolean;
  bench: readonly { id: number; isLatecomer: boolean }[];
}

const NEED_LOBBY: Action[] = ["take-seat", "leave", "remove", "start"];

/** Whether the token runs the table. A latecomer does not, so that the code alone cannot disturb a game in play. */
export function isHost({ role, ids }: Identity, table: TableFacts): boolean {
  if (role !== "guest") return role !== "lobby";
  const isLatecomer = table.bench.some(({ id, isLatecomer }) => isLatecomer && ids.includes(id));
  return table.hosts === "everybody" && !isLatecomer && stillAt(table, ids).length > 0;
}

export function may(action: Action, identity: Identity, table: TableFacts): boolean {
  return whyForbidden(action, identity, table) === null;
}

/** The reason, or null if it is allowed. An allowed action can still be refused because of the state of play. */
export function whyForbidden(action: Action, identity: Identity, table: TableFacts): string | null {
  const { role, ids } = identity;
  if (action === "delete")
    return role === "creator" ? null : "Only the creator's token can delete a session.";
  if (table.maxPlayers === null && action === "rename-other")
    return "Without a lobby, a token can rename only its own seats.";
  if (table.maxPlayers === null && NEED_LOBBY.includes(action))
    return "This session has no lobby. To have one, create a session with `hosts`.";
  if (action === "take-seat")
    return role === "lobby" || (role === "creator" && table.hosts)
      ? null
      : "Only the lobby's token can take a seat. Use the lobby's code, or the token in its link.";
  if (role === "lobby")
    return "The lobby's token can only take a seat. POST it to /seats, and use the `token` in that reply.";
  if (action === "join")
    return role === "invite"
      ? null
      : `The ${role}'s token cannot join. Use the token of an open seat's invite.`;
  if (action === "move" && seatsOf(table, ids).length === 0)
    return "This token holds no seat. Computers move by themselves, and each guest moves with their own token.";
  if (!table.hosts && (action === "stand-in" || (action === "choose-next" && table.maxPlayers !== null)))
    return "This needs a session that was created with `hosts`.";
  if (role === "invite" && action === "choose-next")
    return "Only the creator's token can choose the next game. Ask for the rematch with no fields.";
  if (isHost(identity, table) || action === "move" || action === "leave") return null;
  return whyForbiddenToGuest(action, identity, table);
}

function whyForbiddenToGuest(action: Action, { ids }: Identity, table: TableFacts): string | null {
  const hasLeft = stillAt(table, ids).length === 0;
  if (action === "rematch" && hasLeft)
    return "A guest who has left cannot ask for a rematch. Use the lobby's link to take a seat in the next game.";
  if (hasLeft && (table.hosts || action === "rename")) return "A guest who has left cannot do this.";
  if (table.hosts === "creator") return "At this table, only the creator's token can do this.";
  if (table.hosts)
    return action === "rename" ? null : "A latecomer is not a host until they have had a seat.";
  if (action === "rename-other")
    return "This token does not hold that seat. Only the creator's token can rename another player.";
  if (action === "start" && !table.isRematch)
    return "Only the creator's token can start the first game. Any player can start a rematch.";
  if (action === "stop") return "A guest cannot stop the game for everybody. Use /leave.";
  if (action === "remove")
    return "This token does not hold that seat. Only the creator's token can remove another player.";
  return null;
}
