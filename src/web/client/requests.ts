// Carries each of the machine's requests to the API.

import type { Creation, Session, TakenSeat } from "../../api/types";
import type { Keys, Match, Reply, Request } from "../match/state";
import { post, withRetries } from "./api";
import { openLink } from "./opening";

export async function carryOut(
  request: Request,
  match: Match,
  findKeys: (id: string) => Keys | null,
): Promise<Reply> {
  const { pass, offer, lobby } = match;
  const path = `/sessions/${match.session?.id}`;
  const send = <T = Session>(action: string, body: object, token = pass?.token) =>
    withRetries(() => post<T>(`${path}/${action}`, body, token));

  switch (request.type) {
    case "open":
      return openLink(request.link, findKeys);
    case "create": {
      // Sent twice, it leaves a session that nobody knows of, and that expires.
      const { session, token, yourSeats, lobby } = await withRetries(() =>
        post<Creation>("/sessions", request.table),
      );
      return {
        session,
        pass: { token, seats: yourSeats, isHost: lobby !== null },
        lobby: lobby?.token ?? null,
      };
    }
    case "move": {
      const { seat, round, entropy, guess } = request;
      return { session: await send(guess ? "guess" : "roll", { seat, round, entropy, guess }) };
    }
    case "take-seat": {
      const body = { name: request.name, token: request.token };
      const { session, token, yourSeats } = await send<TakenSeat>("seats", body, lobby ?? "");
      return { session, pass: { token, seats: yourSeats } };
    }
    case "join": {
      const session = await send("join", { name: request.name }, offer?.token);
      // The API answers everyone who joins one seat alike. Only the name tells who was first.
      const isOurs = offer?.seats.every((seat) => session.players[seat]?.name === request.name);
      return isOurs ? { session, pass: offer, offer: null } : { session, notice: { type: "seat-taken" } };
    }
    case "leave":
      return { session: await leaveAll(request.seats, match.session, pass?.token) };
    case "rematch": {
      const session = await send("rematch", {});
      if (!request.without) return { session };
      // A full table's rematch starts at once, and a seat becomes free only in the one after it was left.
      const left = await leaveAll(request.without, session, pass?.token);
      return {
        session: left.next
          ? left
          : await withRetries(() => post<Session>(`/sessions/${left.id}/rematch`, {}, pass?.token)),
      };
    }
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
