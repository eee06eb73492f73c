// Who may do what at a table. The server enforces these rules, and the page asks them which buttons to show.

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

/** `leave` gives up the token's own seat, and `remove` someone else's. `choose-next` is a rematch with choices. */
export type Action = (typeof ACTIONS)[number];

/** Whoever holds a token. */
export interface Holder {
  role: Role;
  seats: number[];
}

/** What the rules need to know. A stored table and a Session both have it. */
export interface TableFacts {
  maxPlayers: number | null;
  hosts: Hosts | null;
  isRematch: boolean;
  players: readonly { left: string | null }[];
}

const NEED_LOBBY: Action[] = ["take-seat", "leave", "remove", "start"];

export function may(action: Action, holder: Holder, table: TableFacts): boolean {
  return whyForbidden(action, holder, table) === null;
}

/** The reason, or null if it is allowed. An allowed action can still be refused because of the state of play. */
export function whyForbidden(action: Action, holder: Holder, table: TableFacts): string | null {
  const { role, seats } = holder;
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
  if (action === "move" && seats.length === 0)
    return "This token holds no seat. Computers move by themselves, and each guest moves with their own token.";
  if (!table.hosts && (action === "stand-in" || (action === "choose-next" && table.maxPlayers !== null)))
    return "This needs a session that was created with `hosts`.";
  if (role === "invite" && action === "choose-next")
    return "Only the creator's token can choose the next game. Ask for the rematch with no fields.";
  if (role !== "guest" || action === "move" || action === "leave") return null;
  return whyForbiddenToGuest(action, holder, table);
}

function whyForbiddenToGuest(action: Action, { seats }: Holder, table: TableFacts): string | null {
  const hasLeft = seats.every((seat) => table.players[seat]?.left);
  if (action === "rematch" && hasLeft)
    return "A guest who has left cannot ask for a rematch. Use the lobby's link to take a seat in the next game.";
  if (hasLeft && (table.hosts || action === "rename")) return "A guest who has left cannot do this.";
  if (table.hosts)
    return table.hosts === "everybody" ? null : "At this table, only the creator's token can do this.";
  if (action === "rename-other")
    return "This token does not hold that seat. Only the creator's token can rename another player.";
  if (action === "start" && !table.isRematch)
    return "Only the creator's token can start the first game. Any player can start a rematch.";
  if (action === "stop") return "A guest cannot stop the game for everybody. Use /leave.";
  if (action === "remove")
    return "This token does not hold that seat. Only the creator's token can remove another player.";
  return null;
}
