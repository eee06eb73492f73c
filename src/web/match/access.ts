// Who this browser is at a table: the tokens that it saves, and what those and a link give it.

import type { Session } from "../../api/types";
import { stillAt } from "../../session/people";
import type { Identity } from "../../session/permissions";

/** The tokens that a tab or an embed saves for one session. */
export interface SavedAccess {
  id: string;
  /** This browser's own. */
  token?: string;
  /** From a private link, which its reader has not accepted yet. */
  offeredToken?: string;
  /** It seats a new guest. It is the table's code, if that has one. */
  lobbyToken?: string;
}

/** A game to open. Without an `id`, `lobbyToken` is a code, which leads to the newest game. */
export interface Link extends Partial<SavedAccess> {
  /** Accepts `offeredToken` without asking. */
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

/** The saved tokens, once the server has been asked about them. */
export interface Access {
  credentials: Credentials | null;
  offer: Credentials | null;
  lobbyToken: string | null;
}

/** A guest who has not joined yet. The token is saved first, so a lost reply, a reload and a second tab all get one seat. */
export function newGuest(token: string): Credentials {
  return { token, role: "guest", ids: [] };
}

export function savedFrom(id: string, { credentials, offer, lobbyToken }: Access): SavedAccess {
  return { id, token: credentials?.token, offeredToken: offer?.token, lobbyToken: lobbyToken ?? undefined };
}

/**
 * Where to look for a session's tokens, best first: the link, what was saved for this game, and what was saved
 * for earlier games of its series. Tokens last for a whole series.
 */
export function candidatesFor(link: Link, session: Session, saved: SavedAccess[]): Link[] {
  const savedFor = (id?: string | null) => saved.filter((each) => each.id === id);
  const withSameCode = saved.filter(({ lobbyToken }) => lobbyToken && lobbyToken === link.lobbyToken);
  // An offer that went unanswered in an earlier game is not made again.
  const earlier = [...savedFor(session.previousId), ...withSameCode].map(
    ({ offeredToken: _, ...rest }) => rest,
  );
  return [link, ...savedFor(session.id), ...savedFor(link.id), ...earlier];
}

/** `known` has those of the candidates' tokens that the server knows. */
export function accessFrom(
  candidates: Link[],
  session: Session,
  known: Credentials[],
): Access & { isLinkBad?: boolean } {
  const first = (field: keyof SavedAccess) => candidates.find((each) => each[field])?.[field];
  const find = (token?: string) => known.filter((credentials) => credentials.token === token);
  const own = candidates.flatMap(({ token }) => find(token));
  const savedToken = first("token");
  // A token that can still act is best, then one whose player has left, and last one that has yet to join.
  const credentials =
    own.find(({ role, ids }) => role === "creator" || stillAt(session, ids).length > 0) ??
    own[0] ??
    (session.hosts && savedToken ? newGuest(savedToken) : null);
  const access = { credentials, offer: null, lobbyToken: (session.hosts && first("lobbyToken")) || null };

  const offeredToken = first("offeredToken");
  const [offer] = find(offeredToken);
  if (!offer) return { ...access, isLinkBad: Boolean(offeredToken) || undefined };
  if (offer === credentials) return access;
  if (offer.role === "lobby") return { ...access, lobbyToken: offer.token };
  return candidates[0]?.isTrusted ? { ...access, credentials: offer } : { ...access, offer };
}
