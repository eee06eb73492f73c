// Carries each of the match's requests to the API.

import type { Creation, Session, TakenSeat } from "../../api/types";
import type { Reply, Request } from "../match/requests";
import type { Match } from "../match/state";
import { post, withRetries } from "./api";
import type { Environment } from "./environment";
import { openLink } from "./opening";

export async function carryOut(request: Request, match: Match, environment: Environment): Promise<Reply> {
  const { credentials, linkCredentials, lobbyToken } = match;
  const send = <T = Session>(action: string, body: object, token = credentials?.token) =>
    withRetries(() => post<T>(`/sessions/${match.session?.id}/${action}`, body, token));

  switch (request.type) {
    case "open":
      return openLink(request.link, environment.loadTokens);
    case "create": {
      // A second try leaves behind a session that nobody knows of, which then expires.
      const { session, token, yourSeats, lobby } = await withRetries(() =>
        post<Creation>("/sessions", request.table),
      );
      return {
        session,
        credentials: { token, role: "creator", seats: yourSeats },
        lobbyToken: lobby?.token ?? null,
      };
    }
    case "move": {
      const { seat, round, entropy, guess } = request;
      return { session: await send(guess ? "guess" : "roll", { seat, round, entropy, guess }) };
    }
    case "take-seat": {
      const body = { name: request.name, token: credentials?.token ?? environment.reserveToken(match) };
      const { session, token, yourSeats } = await send<TakenSeat>("seats", body, lobbyToken ?? "");
      return { session, credentials: { token, role: credentials?.role ?? "guest", seats: yourSeats } };
    }
    case "stand-in": {
      const { seat, round, entropy } = request;
      return { session: await send("stand-in", { seat, round, entropy }) };
    }
    case "rename":
      return { session: await send("rename", { seat: request.seat, name: request.name }) };
    case "rematch":
      return { session: await send("rematch", request.choices ?? {}) };
    case "join":
      return { session: await send("join", { name: request.name }, linkCredentials?.token) };
    case "leave":
      return { session: await leaveAll(request.seats, match.session, credentials?.token) };
    default:
      return { session: await send(request.type, {}) };
  }
}

async function leaveAll([seat, ...rest]: number[], before: Session | null, token?: string): Promise<Session> {
  const leave = () => post<Session>(`/sessions/${before?.id}/leave`, { seat }, token);
  // Before the start, a second try could remove whoever has taken the seat since.
  const session = await (before?.next ? withRetries(leave) : leave());
  return rest.length > 0 && session.next ? leaveAll(rest, session, token) : session;
}
