// Coming and going at a table that has a lobby.

import { hashToken, newToken } from "../../session/access";
import { seatsOf } from "../../session/people";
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
    description: [
      "A code works for as long as the newest game of its series exists, even if the earlier games were erased. After that, the reply is `not-found`.",
      "Each look-up, here or at the page `/j/{code}`, counts against the limit on new sessions.",
    ],
    query: formatQuery,
    reply: {
      status: 200,
      description: "The newest game of the series, and the code.",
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
    description: [
      "A guest takes the lowest empty seat of a lobby, and gets a token of their own. The game starts when the lobby is full.",
      "To make the request safe to retry, generate the `token` yourself. If that token already has a seat, the reply is 200 with that seat, even after the game has started or ended. Anyone else gets `no-seat` after the start, and `game-over` after the end.",
      "With `wait`, that person joins the bench instead, and `yourSeats` is empty. A token that is already on the bench gets 200. The default name on the bench is `Player {id}`. A table holds 60 people, and the next gets `no-seat`.",
      "Somebody who left or was removed sends their old `token` to come back. If their id is still in `players` or `standings`, they get back that id, its name and its wins. A seat that they left in this game stays left. A repeated join or leave is safe only until that person next comes or goes.",
      "A creator who has no seat takes one by sending the creator's token as `token`. The `Authorization` header may then carry either that token or the code.",
    ],
    token: "the lobby's code as the token",
    body: takeSeatBody,
    examples: { "With a name": { name: "Jill" }, "Now or in a later game": { name: "Tom", wait: true } },
    query: formatQuery,
    reply: {
      status: 201,
      description: "The session, and the token of the new seat.",
      repeated: "That `token` is at the table already.",
      schema: takenSeatSchema,
    },
    problems: ["game-over", "no-seat"],
    async handle(call) {
      const token = call.body.token ?? newToken();
      const command = {
        type: "take-seat",
        name: call.body.name ?? null,
        tokenHash: hashToken(token),
        wait: call.body.wait ?? false,
      } as const;
      const { json, ids = [], isChanged } = await sendCommand(call, command);
      const session: Session = JSON.parse(json);
      return {
        json: { session, token, yourSeats: seatsOf(session, ids), yourIds: ids },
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
    description:
      "The server checks the token first. It then answers `game-over` if the game has ended, 200 with no change if the game has already started, and `too-few-players` if fewer than two people are seated. A session without a lobby answers `forbidden`.",
    token: "a host's token",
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
    description: [
      "The player's `left` becomes `quit` if the seat's own token asked, and `removed` otherwise. Leaving again changes nothing. A session without a lobby answers `forbidden`.",
      "Before the start, the seat becomes empty: its `name` is null, the game never waits for it, and it never leads. The guest's token then gets 401, and the creator's token no longer holds the seat.",
      "A removal changes nothing if that person has gone. A guest's token is refused with 401 once no seat or bench lists them, so a 401 on a retry means that the first request worked. Their wins stay in `standings`.",
      "After the game has ended, and until its rematch exists, leaving keeps the person out of the next game and changes no result.",
      "If the game goes on, the player is out: the seat keeps its name and its score, but neither leads nor wins. Its pending guess is dropped without being shown, and in later rounds its `guesses` entry is null and its `points` are 0. Repeating one of its earlier moves still gets 200, but a new move is `forbidden`.",
      "If the round was waiting only for this seat, the round is completed. A commitment that no turn has used passes to the next turn. When fewer than two people remain in play, the game is abandoned at once, as if this token had stopped it, and this player is not out.",
    ],
    token: "the person's token, or a host's token to remove anybody",
    body: leaveBody,
    examples: { Yourself: {}, "Remove a player": { player: 2 } },
    query: formatQuery,
    reply: SESSION_REPLY,
    problems: ["game-over"],
    // After a retry, a 401 could not be told from a wrong token.
    handle: (call) => changeStatus(call, { type: "leave", player: call.body.player ?? null }, false),
  }),
];
