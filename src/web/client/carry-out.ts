// Carries each of the match's requests to the API.

import type { Creation, Session, TakenSeat } from "../../api/types";
import { type SavedAccess, savedFrom } from "../match/access";
import type { Reply, Request } from "../match/outgoing";
import type { Match } from "../match/state";
import { ApiError, on, post } from "./api";
import { eraseSeries } from "./erase";
import { fetchSession, openLink } from "./opening";

/** Null once the series is erased. */
export async function carryOut(
  request: Request,
  match: Match,
  loadAccess: () => SavedAccess[],
): Promise<Reply | null> {
  const { session: shown, credentials, lobbyToken } = match;
  const send = <T = Session>(action: string, body: object, token = credentials?.token, id = shown?.id) =>
    post<T>(`/sessions/${id}/${action}`, body, token);

  /** For a change to the table's people, which a rematch may have copied to the next game meanwhile. */
  async function sendToTable<T = Session>(
    action: string,
    body: object,
    token?: string,
    id = shown?.id ?? "",
  ): Promise<T> {
    try {
      return await send<T>(action, body, token, id);
    } catch (error) {
      const nextId =
        error instanceof ApiError && error.code === "game-over" && (await fetchSession(id)).rematchId;
      if (!nextId) throw error;
      return sendToTable(action, body, token, nextId);
    }
  }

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
      const body = { name: request.name, token: credentials?.token, wait: true };
      const { session, token, yourIds } = await sendToTable<TakenSeat>("seats", body, lobbyToken ?? "");
      return { session, credentials: { token, role: credentials?.role ?? "guest", ids: yourIds } };
    }
    case "rename": {
      const { player, name } = request;
      let session = await sendToTable("rename", { player, name });
      // The creator's rename also works in a game that has a rematch, but only in that game.
      while (session.rematchId && !request.isForThisGameOnly)
        session = await sendToTable("rename", { player, name }, undefined, session.rematchId);
      return { session };
    }
    case "leave": {
      // A guest's token ends as they leave, so if it is refused, an earlier try has worked.
      const session = await sendToTable("leave", { player: request.player }).catch(on("unauthorized", null));
      return session
        ? { session }
        : openLink({ ...savedFrom(shown?.id ?? "", match), seeksLatest: true }, [], shown);
    }
    case "erase": {
      // A game that has expired breaks the chain, so the saved games of the series are named too.
      const saved = loadAccess().flatMap(({ id, token }) => (token === credentials?.token ? id : []));
      await eraseSeries([shown?.id ?? "", ...saved], credentials?.token, lobbyToken);
      return null;
    }
    case "rematch":
      return { session: await send("rematch", request.choices ?? {}) };
    default:
      return { session: await send(request.type, {}) };
  }
}
