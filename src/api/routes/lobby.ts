// Coming and going at a table that has a lobby.

import { hashToken, newToken } from "../../session/access";
import type { Session } from "../../session/public";
import { statusText } from "../../session/transcript";
import { withLinks } from "../../session/view";
import { NO_STORE } from "../http/answer";
import { operation } from "../operation";
import { foundLobbySchema, takenSeatSchema } from "../schemas/replies";
import { formatQuery, leaveBody, noFields, takeSeatBody } from "../schemas/requests";
import { lookUp } from "./call-directory";
import { sendCommand } from "./call-session";
import { changeStatus, SESSION_REPLY } from "./play";

export const lobbyOperations = [
  operation({
    id: "findLobby",
    method: "GET",
    path: "/lobbies/{code}",
    summary: "Find a table by its code",
    description: "Each look-up counts against the limit on new sessions.",
    query: formatQuery,
    reply: {
      status: 200,
      description: "The newest game of the series, and the lobby's token.",
      schema: foundLobbySchema,
    },
    problems: ["unavailable"],
    async handle({ env, request, params, origin }) {
      const { code, view } = await lookUp(env, request, params.code ?? "");
      return {
        json: { session: withLinks(view, origin), token: code },
        text: () => `session: ${view.id}\ntoken: ${code}\n\n${statusText(view)}`,
        headers: NO_STORE,
      };
    },
  }),

  operation({
    id: "takeSeat",
    method: "POST",
    path: "/sessions/{id}/seats",
    summary: "Take a seat",
    description:
      "Make the `token` yourself, and the request is safe to retry. The game starts when the lobby is full.",
    token: "the lobby's",
    body: takeSeatBody,
    examples: { "With a name": { name: "Jill" } },
    query: formatQuery,
    reply: {
      status: 201,
      description: "The session, and the token of the new seat.",
      repeated: "That `token` has a seat already.",
      schema: takenSeatSchema,
    },
    problems: ["game-over", "no-seat"],
    async handle(call) {
      const token = call.body.token ?? newToken();
      const command = {
        type: "take-seat",
        name: call.body.name ?? null,
        tokenHash: hashToken(token),
      } as const;
      const { json, seat = 0, isChanged } = await sendCommand(call, command);
      const session: Session = JSON.parse(json);
      return {
        json: { session, token, yourSeats: [seat] },
        text: () => `token: ${token}\n\n${statusText(session)}`,
        status: call.body.token && !isChanged ? 200 : 201,
        headers: NO_STORE,
      };
    },
  }),

  operation({
    id: "start",
    method: "POST",
    path: "/sessions/{id}/start",
    summary: "Start before the lobby is full",
    description: "A game in play stays as it is.",
    token: "a host's; without `hosts`, the creator's, and in a rematch any seat's too",
    body: noFields,
    query: formatQuery,
    reply: SESSION_REPLY,
    problems: ["game-over", "too-few-players"],
    handle: (call) => changeStatus(call, { type: "start" }),
  }),

  operation({
    id: "leave",
    method: "POST",
    path: "/sessions/{id}/leave",
    summary: "Leave, or remove a player",
    description:
      "Before the start the seat becomes empty, and the next guest takes it: there a removal is not safe to repeat. In play it keeps its name and score, and is no longer awaited.",
    token: "the seat's; or a host's, for any seat",
    body: leaveBody,
    examples: { "Your own seat": {}, "Remove a player": { seat: 1 } },
    query: formatQuery,
    reply: SESSION_REPLY,
    problems: ["game-over"],
    handle: (call) => changeStatus(call, { type: "leave", seat: call.body.seat ?? null }, false),
  }),
];
