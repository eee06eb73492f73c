// Carries each of the match's requests to the API.

import type { Creation, Session, TakenSeat } from "../../api/types";
import { storedNameOf } from "../../session/names";
import { type SavedAccess, savedFrom } from "../match/access";
import type { RenameRequest, Reply, Request } from "../match/outgoing";
import type { Match } from "../match/state";
import { ApiError, on, post } from "./api";
import { eraseSeries } from "./erase";
import { fetchPrevious, fetchSession, openLink } from "./opening";

/** Null once the series is erased. */
export async function carryOut(
  request: Request,
  match: Match,
  loadAccess: () => SavedAccess[],
): Promise<Reply | null> {
  const reply = await sendRequest(request, match, loadAccess);
  if (!reply || reply.previous !== undefined || reply.session.id === match.session?.id) return reply;
  // The request has led to another game, which may be several games on from the one that is shown.
  return { ...reply, previous: await fetchPrevious(reply.session, match.session) };
}

async function sendRequest(
  request: Request,
  match: Match,
  loadAccess: () => SavedAccess[],
): Promise<Reply | null> {
  const { session: shown, credentials, lobbyToken } = match;
  const id = shown?.id ?? "";
  const token = credentials?.token;
  const send = (action: string, body: object) => post<Session>(`/sessions/${id}/${action}`, body, token);

  switch (request.type) {
    case "open":
      return openLink(request.link, loadAccess(), shown);
    case "create": {
      const { session, token, yourIds, lobby } = await post<Creation>("/sessions", request.table);
      return {
        session,
        credentials: { token, role: "creator", ids: yourIds },
        lobbyToken: lobby?.code ?? null,
      };
    }
    case "move":
    case "stand-in": {
      const { type, turn: _, ...move } = request;
      return { session: await send(type === "stand-in" ? type : request.guess ? "guess" : "roll", move) };
    }
    case "take-seat": {
      const body = { name: request.name, token, wait: true };
      const seat = await postToTable<TakenSeat>(id, "seats", body, lobbyToken ?? "");
      const role = credentials?.role ?? "guest";
      return { session: seat.session, credentials: { token: seat.token, role, ids: seat.yourIds } };
    }
    case "rename":
      return { session: await rename(request, id, token) };
    case "leave": {
      const body = { player: request.player };
      // A guest's token ends as they leave, so if it is refused, an earlier try has worked.
      const session = await postToTable<Session>(id, "leave", body, token).catch(on("unauthorized", null));
      return session ? { session } : openLink({ ...savedFrom(id, match), seeksLatest: true }, [], shown);
    }
    case "erase": {
      // A game that has expired breaks the chain, so the saved games of the series are named too.
      const saved = loadAccess().flatMap((each) => (each.token === token ? each.id : []));
      await eraseSeries([id, ...saved], token, lobbyToken);
      return null;
    }
    case "rematch":
      return { session: await send("rematch", request.choices ?? {}) };
    default:
      return { session: await send(request.type, {}) };
  }
}

/** For a change to the table's people, which a rematch may have copied to the next game meanwhile. */
async function postToTable<T>(id: string, action: string, body: object, token?: string): Promise<T> {
  const reply = await post<T>(`/sessions/${id}/${action}`, body, token).catch(on("game-over", null));
  return reply ?? postToTable(await nextGameAfter(id), action, body, token);
}

async function nextGameAfter(id: string): Promise<string> {
  const { rematchId } = await fetchSession(id);
  if (!rematchId) throw new ApiError("game-over");
  return rematchId;
}

async function rename(request: RenameRequest, id: string, token?: string): Promise<Session> {
  const { player, name, version, replaces, isForThisGameOnly } = request;
  const reply = await post<Session>(`/sessions/${id}/rename`, { player, name, version }, token)
    .catch(on("game-over", null))
    .catch(on("out-of-date", "late" as const));
  if (reply === "late") {
    const now = await fetchSession(id);
    if (!replaces.includes(storedNameOf(now, player) ?? "")) throw new ApiError("out-of-date");
    return rename({ ...request, version: now.version }, id, token);
  }
  // The creator's rename also works in a game that has a rematch, but only in that game.
  if (reply && (!reply.rematchId || isForThisGameOnly)) return reply;
  // This page has seen nothing of the next game.
  return rename({ ...request, version: 0 }, reply?.rematchId ?? (await nextGameAfter(id)), token);
}
