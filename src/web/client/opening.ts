// Works out where a link leads, and who its reader is there.

import type { Seats, Session } from "../../api/types";
import { hasOpenSeat } from "../match/read";
import type { Keys, Link, Pass, Reply } from "../match/state";
import { fetchJson, on, post, withRetries } from "./api";

/** No table has this seat. */
const NO_SUCH_SEAT = 1000;

export async function openLink(link: Link, findKeys: (id: string) => Keys | null): Promise<Reply> {
  let session = await fetchJson<Session>(`/sessions/${encodeURIComponent(link.id)}`);
  let kept = findKeys(session.id);
  while (link.seeksLatest && session.rematchId) {
    const next = await fetchJson<Session>(`/sessions/${session.rematchId}`).catch(on("not-found", null));
    if (!next) break;
    session = next;
    kept = findKeys(session.id) ?? kept;
  }

  const hasLobby = session.maxPlayers !== null;
  const lobby = hasLobby ? (link.lobby ?? kept?.lobby ?? null) : null;
  const held =
    link.carried?.seats.length || link.carried?.isHost ? link.carried : (kept?.pass ?? link.carried ?? null);
  // A lobby's seat may have been emptied since the pass was kept.
  const pass = held && hasLobby ? await checkPass(session, held) : held;
  const isRematch = kept?.isRematch || link.carried !== undefined || session.id !== link.id;
  const opened = { session, pass, lobby, isRematch };

  // Whoever has a seat and opens the invitation that they sent stays in that seat.
  const token = link.token ?? kept?.offer?.token;
  if (!token || token === pass?.token || (pass && !hasLobby && !link.isTrusted)) return opened;
  const offer = await passOf(session, token);
  if (!offer) return { ...opened, notice: { type: "bad-link" } };
  return link.isTrusted && !hasOpenSeat(session, offer) ? { ...opened, pass: offer } : { ...opened, offer };
}

/** Null for a token that is not the session's. */
export async function seatsOf(sessionId: string, token: string): Promise<number[] | null> {
  const reply = await fetchJson<Seats>(`/sessions/${sessionId}/seats`, token).catch(on("unauthorized", null));
  return reply?.yourSeats ?? null;
}

async function checkPass(session: Session, pass: Pass): Promise<Pass | null> {
  const seats = await seatsOf(session.id, pass.token);
  return seats && { ...pass, seats };
}

async function passOf(session: Session, token: string): Promise<Pass | null> {
  const pass = await checkPass(session, { token, seats: [] });
  return pass && session.maxPlayers !== null ? { ...pass, isHost: await isCreators(session, token) } : pass;
}

/** No reply names a token's role. But only the creator's may remove others, so only it is told that a seat does not exist. */
function isCreators({ id }: Session, token: string): Promise<boolean> {
  return withRetries(() => post<never>(`/sessions/${id}/leave`, { seat: NO_SUCH_SEAT }, token))
    .catch(on("invalid-input", true))
    .catch(on("forbidden", false));
}
