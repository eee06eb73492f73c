// Who this browser is at a table: what it saves of that, and what a link and the saved places give.

import type { Session } from "../../api/types";
import { seatsOf, stillAt } from "../../session/people";
import type { Identity } from "../../session/permissions";

/** All that a tab or an embed saves of its place in one session. */
export interface Place {
  id: string;
  token?: string;
  /** A token from a link, which its reader has not accepted yet. */
  linkToken?: string;
  lobbyToken?: string;
  /** Release 1.0 had no lobbies, and saved a link to the open seat. */
  inviteUrl?: string;
}

/** A place to open. Without an `id`, `lobbyToken` is a code, which leads to the newest game. */
export interface Link extends Partial<Place> {
  /** Accepts `linkToken` without asking. */
  isTrusted?: boolean;
  /** Nobody asked for this game, so if it is gone the page simply starts afresh. */
  isRemembered?: boolean;
  /** Follows the rematches to the last one. */
  seeksLatest?: boolean;
}

/** A token, and what the server said of it. The Session shows where its people sit now, or that they have gone. */
export interface Credentials extends Identity {
  token: string;
}

/** A place, once the server has been asked about its tokens. */
export interface Access {
  credentials: Credentials | null;
  linkCredentials: Credentials | null;
  lobbyToken: string | null;
  inviteUrl?: string;
}

/** A token that has not joined yet. It is saved first, so a lost reply, a reload and a second tab all get one seat. */
export function unusedToken(token: string): Credentials {
  return { token, role: "guest", ids: [] };
}

export function placeOf(id: string, { credentials, linkCredentials, lobbyToken, inviteUrl }: Access): Place {
  const tokens = { token: credentials?.token, linkToken: linkCredentials?.token };
  return { id, ...tokens, lobbyToken: lobbyToken ?? undefined, inviteUrl };
}

/** The link, and then the saved places of its series. A rematch keeps its tokens, so any game's will do. */
export function placesFor(link: Link, session: Session, saved: Place[]): Link[] {
  const at = (id?: string | null) => saved.filter((place) => place.id === id);
  // A link that was left unanswered in an earlier game is not offered again.
  const earlier = [
    ...at(session.previousId),
    ...saved.filter(({ lobbyToken }) => lobbyToken && lobbyToken === link.lobbyToken),
  ].map((place) => ({ ...place, linkToken: undefined }));
  return [link, ...at(session.id), ...at(link.id), ...earlier];
}

/** `known` has those of the places' tokens that the server knows. */
export function accessFrom(
  places: Link[],
  session: Session,
  known: Credentials[],
): Access & { isLinkBad?: boolean } {
  const first = (field: keyof Place) => places.find((place) => place[field])?.[field];
  const find = (token?: string) => known.filter((credentials) => credentials.token === token);
  const own = places.flatMap(({ token }) => find(token));
  const [savedToken, hasLobby] = [first("token"), session.maxPlayers !== null];
  const credentials =
    own.find(({ role, ids }) => role === "creator" || stillAt(session, ids).length > 0) ??
    own[0] ??
    (hasLobby && savedToken ? unusedToken(savedToken) : null);
  const lobbyToken = (hasLobby && first("lobbyToken")) || null;
  const access = { credentials, linkCredentials: null, lobbyToken, inviteUrl: first("inviteUrl") };

  const [linkToken, isTrusted] = [first("linkToken"), places[0]?.isTrusted];
  // A player who opens the invitation that they sent to someone else stays in their own seat.
  if (!linkToken || (credentials && !hasLobby && !isTrusted)) return access;
  const [linked] = find(linkToken);
  if (!linked) return { ...access, isLinkBad: true };
  if (linked === credentials) return access;
  if (linked.role === "lobby") return { ...access, lobbyToken: linkToken };
  const isAccepted = isTrusted && !holdsOpenSeat(session, linked);
  return { ...access, [isAccepted ? "credentials" : "linkCredentials"]: linked };
}

export function holdsOpenSeat(session: Session, { ids }: Credentials): boolean {
  return seatsOf(session, ids).some((seat) => session.players[seat]?.kind === "open");
}
