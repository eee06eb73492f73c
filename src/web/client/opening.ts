// Fetches what a link leads to, and what its tokens and the saved ones are good for. It sends only GETs.

import type { FoundLobby, Seats, Session } from "../../api/types";
import type { Credentials, Link, Opened, SavedTokens } from "../match/credentials";
import { fetchJson, get, on } from "./api";

export type TokenLoader = (sessionId: string, lobbyToken?: string) => SavedTokens;

export async function openLink(link: Link, loadTokens: TokenLoader): Promise<Opened> {
  const found = await findSession(link);
  let { session } = found;
  let saved = loadTokens(session.id, found.token);
  // A rematch keeps its tokens, and this browser may not have been to it yet.
  if (!saved.token && session.previousId) saved = { ...loadTokens(session.previousId), ...withValues(saved) };
  while (link.seeksLatest && session.rematchId) {
    const next = await fetchJson<Session>(`/sessions/${session.rematchId}`).catch(on("not-found", null));
    if (!next) break;
    session = next;
    saved = { ...saved, ...withValues(loadTokens(session.id)) };
  }
  // The game opens without it, if it is gone or cannot be reached.
  const previous =
    session.previousId && session.roundsPlayed === 0
      ? get<Session>(`/sessions/${session.previousId}`).catch(() => null)
      : null;
  const tokens = new Set([link.carriedToken, saved.token, link.token ?? saved.linkToken]);
  const checked = await Promise.all([...tokens].map((token) => token && fetchCredentials(session.id, token)));
  return {
    session,
    saved: { ...saved, lobbyToken: found.token ?? saved.lobbyToken },
    previous: await previous,
    valid: checked.flatMap((credentials) => credentials || []),
  };
}

function withValues(tokens: SavedTokens): SavedTokens {
  return Object.fromEntries(Object.entries(tokens).filter(([, value]) => value !== undefined));
}

async function findSession({ id, lobbyToken }: Link): Promise<{ session: Session; token?: string }> {
  if (id === undefined) return fetchJson<FoundLobby>(`/lobbies/${lobbyToken}`);
  return { session: await fetchJson<Session>(`/sessions/${encodeURIComponent(id)}`), token: lobbyToken };
}

/** Null for a token that is not the session's. */
export async function fetchCredentials(sessionId: string, token: string): Promise<Credentials | null> {
  const reply = await fetchJson<Seats>(`/sessions/${sessionId}/seats`, token).catch(on("unauthorized", null));
  return reply && { token, role: reply.role, seats: reply.yourSeats };
}
