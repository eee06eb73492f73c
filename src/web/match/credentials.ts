// Who this browser is at a table, and how a link decides that.

import type { Session } from "../../api/types";
import type { Holder } from "../../session/permissions";

/** A token, with the role and the seats that the server says it has. */
export interface Credentials extends Holder {
  token: string;
}

export interface Access {
  credentials: Credentials | null;
  /** The credentials in the link, until its reader accepts or declines them. */
  linkCredentials: Credentials | null;
  lobbyToken: string | null;
  /** Set while this browser waits for a seat in a later game. Empty for the default name. */
  waitingName: string | null;
  /** A host left this browser's player out of this game, so it waits even if a seat is free. */
  isSittingOut?: boolean;
  /** See `client/older-releases.ts`. */
  inviteUrl?: string;
}

/** The tokens that this browser has stored for a session. */
export interface SavedTokens {
  token?: string;
  linkToken?: string;
  lobbyToken?: string;
  waitingName?: string;
  isSittingOut?: boolean;
  inviteUrl?: string;
}

/** What leads to a session. */
export interface Link {
  /** Without one, `lobbyToken` is a code, which leads to the newest game. */
  id?: string;
  token?: string;
  lobbyToken?: string;
  /** Takes the token's seat without asking. */
  isTrusted?: boolean;
  /** Nobody asked for this game, so if it is gone the page simply starts afresh. */
  isRemembered?: boolean;
  /** Follows the rematches to the last one. */
  seeksLatest?: boolean;
  /** This browser's token in the game before this one. */
  carriedToken?: string;
  /** The name that this browser played under in that game, or gave while it waited for a seat. */
  carriedName?: { name: string; isWaiting: boolean };
}

/** What opening a link found out. */
export interface Opened {
  session: Session;
  /** With the lobby's token from the link or the code, if there was one. */
  saved: SavedTokens;
  /** The game before this one, if this one has hardly begun. */
  previous: Session | null;
  /** Those of the link's tokens and the saved ones that the server knows. */
  valid: Credentials[];
}

export function accessFrom(
  link: Link,
  { session, saved, valid }: Omit<Opened, "previous">,
): Access & { isLinkBad?: boolean } {
  const find = (token?: string) => valid.find((credentials) => credentials.token === token) ?? null;
  const hasLobby = session.maxPlayers !== null;
  const credentials = find(link.carriedToken) ?? find(saved.token);
  const lobbyToken = (hasLobby && saved.lobbyToken) || null;
  const { name, isWaiting } = link.carriedName ?? { name: saved.waitingName, isWaiting: !saved.isSittingOut };
  const waits = lobbyToken && !credentials?.seats.length;
  const waitingName = waits ? (name ?? null) : null;
  const access = {
    credentials,
    linkCredentials: null,
    lobbyToken,
    waitingName,
    isSittingOut: waitingName !== null && !isWaiting,
    inviteUrl: saved.inviteUrl,
  };

  const token = link.token ?? saved.linkToken;
  // A player who opens the invitation that they sent to someone else stays in their own seat.
  const isOwnInvitation = credentials && !hasLobby && !link.isTrusted;
  if (!token || token === credentials?.token || isOwnInvitation) return access;
  const linked = find(token);
  if (!linked) return { ...access, isLinkBad: true };
  if (linked.role === "lobby") return { ...access, lobbyToken: token };
  const isTakenAtOnce = link.isTrusted && !hasOpenSeat(session, linked);
  return { ...access, [isTakenAtOnce ? "credentials" : "linkCredentials"]: linked };
}

export function hasOpenSeat(session: Session | null, credentials: Credentials | null): boolean {
  return credentials?.seats.some((seat) => session?.players[seat]?.kind === "open") ?? false;
}
