// Who this browser is at a table: the tokens that it saves, and what those and a link give it.

import type { Session } from "../../api/types";
import { labelsOf } from "../../session/names";
import { stillAt } from "../../session/people";
import type { Identity } from "../../session/permissions";

/** The tokens that a tab or an embed saves for one session. */
export interface SavedAccess {
  id: string;
  /** This browser's own. */
  token?: string;
  /** The one person of `token`. The server says nothing of a token whose person has gone. */
  playerId?: number;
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
  /** Others who played in this browser and have gone, and who could come back. */
  formerPlayers: Credentials[];
  lobbyToken: string | null;
}

/** A guest who has not joined yet. The token is saved first, so a lost reply, a reload and a second tab all get one seat. */
export function newGuest(token: string): Credentials {
  return { token, role: "guest", ids: [] };
}

export function savedFrom(id: string, { credentials, offer, lobbyToken }: Access): SavedAccess {
  const playerId = credentials?.ids.length === 1 ? credentials.ids[0] : undefined;
  return {
    id,
    token: credentials?.token,
    playerId,
    offeredToken: offer?.token,
    lobbyToken: lobbyToken ?? undefined,
  };
}

/**
 * Where to look for a session's tokens, best first: the link, what was saved for this game, and what was saved
 * for earlier games of its series. Tokens last for a whole series.
 */
export function candidatesFor(link: Link, session: Session, saved: SavedAccess[]): Link[] {
  const savedFor = (id?: string | null) => saved.filter((each) => each.id === id);
  const withSameCode = saved.filter(({ lobbyToken }) => lobbyToken && lobbyToken === link.lobbyToken);
  // An earlier game's offer is made again only to someone who opens the code, and so has come to play.
  const earlier = [...savedFor(session.previousId), ...withSameCode].map((each) =>
    link.id ? { ...each, offeredToken: undefined } : each,
  );
  return [link, ...savedFor(session.id), ...savedFor(link.id), ...earlier];
}

/** The id under which that token would come back to the table, if its person has gone and is remembered. */
export function returningId(session: Session, credentials: Credentials | null): number | undefined {
  const [id = 0, another] = credentials?.ids ?? [];
  return !another && stillAt(session, [id]).length === 0 && labelsOf(session).has(id) ? id : undefined;
}

/** `known` has those of the candidates' tokens that the server knows. */
export function accessFrom(
  candidates: Link[],
  session: Session,
  known: Credentials[],
): Access & { isLinkBad?: boolean } {
  const first = (field: "lobbyToken" | "offeredToken") => candidates.find((each) => each[field])?.[field];
  const own = ownCredentials(candidates, session, known);
  const canAct = ({ role, ids }: Credentials) =>
    stillAt(session, ids).length > 0 || (role === "creator" && ids.length !== 1);
  const returning = own.filter((each) => returningId(session, each));
  const credentials = own.find(canAct) ?? returning[0] ?? own[0] ?? null;
  const formerPlayers = returning.filter((each) => each !== credentials);
  const lobbyToken = (session.hosts && first("lobbyToken")) || null;
  const access = { credentials, offer: null, formerPlayers, lobbyToken };

  const offeredToken = first("offeredToken");
  const offer = known.find(({ token }) => token === offeredToken);
  if (!offer) return { ...access, isLinkBad: Boolean(candidates[0]?.offeredToken) || undefined };
  if (offer.token === credentials?.token) return access;
  if (offer.role === "lobby") return { ...access, lobbyToken: offer.token };
  return candidates[0]?.isTrusted ? { ...access, credentials: offer } : { ...access, offer };
}

/** At a lobby's table, a token that the server does not know has yet to join, or its person has gone. */
function ownCredentials(candidates: Link[], session: Session, known: Credentials[]): Credentials[] {
  return [...new Set(candidates.flatMap(({ token }) => token ?? []))].flatMap((token) => {
    const credentials = known.find((each) => each.token === token) ?? (session.hosts && newGuest(token));
    const playerId = candidates.find((each) => each.token === token && each.playerId)?.playerId;
    if (!credentials) return [];
    return credentials.ids.length === 0 && playerId ? { ...credentials, ids: [playerId] } : credentials;
  });
}
