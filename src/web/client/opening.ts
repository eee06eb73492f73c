// Fetches what a link leads to, and what its tokens and the saved ones are good for. It sends only GETs.

import type { Seats, Session } from "../../api/types";
import type { Credentials, Link, Opened, SavedTokens } from "../match/credentials";
import { fetchJson, on } from "./api";

export async function openLink(link: Link, loadTokens: (id: string) => SavedTokens): Promise<Opened> {
  let session = await fetchJson<Session>(`/sessions/${encodeURIComponent(link.id)}`);
  let saved = loadTokens(session.id);
  while (link.seeksLatest && session.rematchId) {
    const next = await fetchJson<Session>(`/sessions/${session.rematchId}`).catch(on("not-found", null));
    if (!next) break;
    session = next;
    saved = { ...saved, ...loadTokens(session.id) };
  }
  const tokens = new Set([link.carriedToken, saved.token, link.token ?? saved.linkToken]);
  const checked = await Promise.all([...tokens].map((token) => token && fetchCredentials(session.id, token)));
  return { session, saved, valid: checked.flatMap((credentials) => credentials || []) };
}

/** Null for a token that is not the session's. */
export async function fetchCredentials(sessionId: string, token: string): Promise<Credentials | null> {
  const reply = await fetchJson<Seats>(`/sessions/${sessionId}/seats`, token).catch(on("unauthorized", null));
  return reply && { token, role: reply.role, seats: reply.yourSeats };
}
