// Fetches what a link leads to, and asks the server about its tokens and the saved ones. It sends only GETs.

import type { FoundLobby, Seats, Session } from "../../api/types";
import { hasEnded } from "../../session/status";
import {
  type Access,
  accessFrom,
  type Credentials,
  candidatesFor,
  type Link,
  type SavedAccess,
} from "../match/access";
import type { Reply } from "../match/outgoing";
import { get, on } from "./api";

export const fetchSession = (id: string): Promise<Session> => get(`/sessions/${encodeURIComponent(id)}`);

/** `shown` is the session that the page has now, which need not be fetched again. */
export async function openLink(
  link: Link,
  saved: SavedAccess[],
  shown?: Session | null,
): Promise<Reply & Access> {
  const { id, lobbyToken, seeksLatest } = link;
  let session = id ? await fetchSession(id) : (await get<FoundLobby>(`/lobbies/${lobbyToken}`)).session;
  while (seeksLatest && session.rematchId) {
    const next = await fetchSession(session.rematchId).catch(on("not-found", null));
    if (!next) break;
    session = next;
  }
  const previous = fetchPrevious(session, shown);
  return { session, ...(await fetchAccess(link, session, saved)), previous: await previous };
}

/** Null if there is none, or it cannot be reached. A game opens without the one before it. */
export async function fetchPrevious(
  { previousId }: Session,
  shown?: Session | null,
): Promise<Session | null> {
  if (!previousId) return null;
  return shown?.id === previousId && hasEnded(shown) ? shown : fetchSession(previousId).catch(() => null);
}

export async function fetchAccess(
  link: Link,
  session: Session,
  saved: SavedAccess[],
): Promise<ReturnType<typeof accessFrom>> {
  const candidates = candidatesFor(link, session, saved);
  const tokens = new Set(
    candidates.flatMap(({ token, offeredToken }) => [token ?? [], offeredToken ?? []].flat()),
  );
  const identify = async (token: string): Promise<Credentials[]> => {
    const { role, yourIds } = await get<Seats>(`/sessions/${session.id}/seats`, token);
    return [{ token, role, ids: yourIds }];
  };
  const known = await Promise.all([...tokens].map((token) => identify(token).catch(on("unauthorized", []))));
  return accessFrom(candidates, session, known.flat());
}
