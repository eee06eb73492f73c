// Reading a session, once or live.

import { API_PATH, roundsPath } from "../../session/paths";
import type { Holder } from "../../session/permissions";
import { sessionSchema } from "../../session/public";
import type { Refusal } from "../../session/refusal";
import { isLastPage, pageText, statusText } from "../../session/transcript";
import type { Sheet } from "../../store/game-session";
import { SOCKET_MARK } from "../../store/socket-mark";
import { NO_STORE, sessionAnswer } from "../http/answer";
import { Problem } from "../http/problem";
import { csvResponse, emptyResponse } from "../http/responses";
import { operation } from "../operation";
import { roundsPageSchema, seatsSchema } from "../schemas/replies";
import { formatQuery, roundsQuery } from "../schemas/requests";
import { callerOf, callSession, readPage, readView } from "./call-session";

export const watchOperations = [
  operation({
    id: "getSession",
    method: "GET",
    path: "/sessions/{id}",
    summary: "Read a session",
    query: formatQuery,
    reply: {
      status: 200,
      description: "The session, the same for everybody.",
      schema: sessionSchema,
      hasEtag: true,
    },
    async handle(call) {
      const view = await readView(call);
      return sessionAnswer(view, call.origin, () => statusText(view));
    },
  }),

  operation({
    id: "listRounds",
    method: "GET",
    path: "/sessions/{id}/rounds",
    summary: "Read the rounds played",
    query: roundsQuery,
    reply: {
      status: 200,
      description: "A page of complete rounds, oldest first.",
      schema: roundsPageSchema,
      hasEtag: true,
    },
    async handle(call) {
      const { after, limit } = call.query;
      const { view, rounds } = await readPage(call, after, limit);
      const nextUrl = isLastPage(view, rounds)
        ? null
        : call.origin + API_PATH + roundsPath(view.id, after + limit, limit);
      return { json: { rounds, nextUrl }, text: () => pageText(view, rounds), version: view.version };
    },
  }),

  operation({
    id: "downloadMoves",
    method: "GET",
    path: "/sessions/{id}/moves.csv",
    summary: "Download the moves as a spreadsheet",
    description:
      "The columns are `round`, `seat`, `name`, `die1` and so on, `guess` in a game of guesses, `points`, `score` and `standIn`. A name that starts with `=`, `+`, `-` or `@` gets an apostrophe in front.",
    reply: {
      status: 200,
      description:
        "A row for each move of each seat, the partial round included. RFC 4180, in UTF-8 with a byte-order mark.",
      fileType: "text/csv",
    },
    async handle(call) {
      const fileName = (game: string) => `${game}-${call.params.id?.slice(0, 8)}-moves.csv`;
      // Nobody would read the stream of a HEAD, and an open one keeps the object awake.
      if (call.request.method === "HEAD") return csvResponse(null, fileName((await readView(call)).game));
      const { game, length, csv } = await callSession<Sheet>(call, (stub) => stub.sheet());
      // This sets Content-Length, by which a client tells a download that broke off from a whole one.
      return csvResponse(csv.pipeThrough(new FixedLengthStream(length)), fileName(game));
    },
  }),

  operation({
    id: "getSeats",
    method: "GET",
    path: "/sessions/{id}/seats",
    summary: "Ask which seats a token holds",
    token: "any of the session's",
    reply: { status: 200, description: "The token's seats and role.", schema: seatsSchema },
    async handle(call) {
      const { role, seats } = await callSession<Holder>(call, (stub) => stub.holder(callerOf(call)));
      return { json: { yourSeats: seats, role }, headers: NO_STORE };
    },
  }),

  operation({
    id: "watchSession",
    method: "GET",
    path: "/sessions/{id}/live",
    summary: "Watch over a WebSocket",
    description: `Sends the Session on connecting and after each change. Send the text \`ping\` every 20 seconds, which is answered \`pong\`.

Send \`{"token": "..."}\` once, or \`{}\` as a watcher, to also get \`{"online": [0, 2]}\`: the seats that are here.

It closes with 4401 for a token that is not the session's, 4404 when the session is erased, and 1008 for any other message or for too many. After any other close, reconnect.

A socket has a budget of 100 messages. It regains one a second, up to 100, and earns one more for every 50,000 characters sent to it.`,
    reply: { status: 101, description: "The socket is open." },
    problems: ["upgrade-required"],
    async handle(call) {
      const { method, headers } = call.request;
      if (method !== "GET" || headers.get("upgrade")?.toLowerCase() !== "websocket") {
        throw new Problem(
          "upgrade-required",
          "This path takes a WebSocket. Connect with one, or poll the session itself.",
          // HTTP asks for this header, though workerd takes it off any response but a 101.
          { headers: { upgrade: "websocket" } },
        );
      }
      const webSocket = await callSession<WebSocket>(call, async (stub) => {
        const response = await stub.fetch(call.origin, { headers: { upgrade: "websocket" } });
        if (response.webSocket && !response.headers.has(SOCKET_MARK)) {
          response.webSocket.accept();
          response.webSocket.close(1000);
          throw new Error("The session runs another release");
        }
        return response.webSocket ?? response.json<Refusal>();
      });
      return emptyResponse(101, webSocket);
    },
  }),
];
