// Fetches what a link leads to, and asks the server about its tokens and the saved ones. It sends only GETs.

import type { FoundLobby, Seats, Session } from "../../api/types";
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
  const { previousId } = session;
  // The game opens without the one before it, if that is gone or cannot be reached.
  const previous =
    previousId === shown?.id ? shown : previousId ? fetchSession(previousId).catch(() => null) : null;
  return { session, ...(await fetchAccess(link, session, saved)), previous: await previous };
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
