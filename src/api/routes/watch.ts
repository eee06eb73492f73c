// Reading a session, once or live.

import { API_PATH, roundsPath } from "../../session/paths";
import type { Identity } from "../../session/permissions";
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
    description: [
      "The file has a row for each move of each seat, in playing order. `round` counts from 1, and `seat` from 0. `name` is the player's current name as it was typed, so use `id`, the last column, to tell apart players who share one. So that no spreadsheet runs part of a name as a formula, an apostrophe goes before `=`, `+`, `-`, `@` or their full-width forms at its start or after a semicolon, and before `=` after a space, comma, colon or bar.",
      "`die1`, `die2` and so on are the dice, which in Odd or Even are the dealer's. Only a game of guesses has the `guess` column. `points` is what the move gave its own player, and `score` is that player's total after the round, or so far in a partial round. In Dice Duel, the opponent's roll changes `score` too. `standIn` is 1 if someone stood in for the player, and 0 otherwise.",
      "The file shows the game as it was when the download began. If the session is erased during the download, the body stops short of its `Content-Length`.",
    ],
    reply: {
      status: 200,
      description:
        "Every move, including those of a partial round. The format is RFC 4180, in UTF-8 with a byte-order mark.",
      fileType: "text/csv",
    },
    async handle(call) {
      const fileName = (game: string) => `${game}-${call.params.id?.slice(0, 8)}-moves.csv`;
      // Nobody would read the stream of a HEAD, and an open one keeps the object awake.
      if (call.request.method === "HEAD") return csvResponse(null, fileName((await readView(call)).game));
      const { game, length, csv } = await callSession<Sheet>(call, (stub) => stub.sheetV5());
      // This sets Content-Length, by which a client tells a download that broke off from a whole one.
      return csvResponse(csv.pipeThrough(new FixedLengthStream(length)), fileName(game));
    },
  }),

  operation({
    id: "getSeats",
    method: "GET",
    path: "/sessions/{id}/seats",
    summary: "Ask which seats a token holds",
    token: "any token of this session",
    reply: { status: 200, description: "The token's seats, ids and role.", schema: seatsSchema },
    async handle(call) {
      const { role, ids, seats } = await callSession<Identity & { seats: number[] }>(call, (stub) =>
        stub.identifyV5(callerOf(call)),
      );
      return { json: { yourSeats: seats, yourIds: ids, role }, headers: NO_STORE };
    },
  }),

  operation({
    id: "watchSession",
    method: "GET",
    path: "/sessions/{id}/live",
    summary: "Watch over a WebSocket",
    description: [
      "The server sends the Session when you connect and after each change. Send the text `ping` every 20 seconds, and the server answers `pong`.",
      'To see who is online, send one greeting: `{"token": "..."}`, or `{}` as a watcher. The server then also sends messages such as `{"online": [0, 2], "onlineIds": [1, 3, 4]}`, which list the connected seats and the ids of everybody who is connected, including the bench. If a socket\'s seat is emptied, the socket becomes a watcher\'s.',
      "The server closes the socket with 4401 if the token is not the session's, with 4404 if the session is erased, and with 1008 for any other message or for too many messages. After any other close code, reconnect.",
      "A socket has a budget of 100 messages. It regains one a second, up to 100, and earns one more for every 50,000 characters that it is sent. The budget is kept while the session's Durable Object sleeps. Dicecup's own page pings every 20 seconds and after every 500,000 characters, which uses at most a tenth of the budget. The WebSocket protocol's own ping frames are answered by the runtime, and count neither against the budget nor for presence.",
      "The runtime keeps delivering a client's messages until the client answers the close, and it cannot drop a single socket. So if a client goes 1,000 messages past its budget, the session's object restarts and all of its sockets must reconnect. No answered move is lost.",
      "The runtime buffers without limit for a client that does not read, so the server counts what it has sent to each socket since it last heard from it. A socket's share is 120 MB divided by the number of the session's sockets. Up to its share, a socket gets every version. Up to twice its share, it gets the newest version at most once a second, which keeps pages connected when a session has more than 240 sockets. Beyond that, the server closes it with 1013. A whole Dice Duel of 10,000 rounds is under 20 MB, so a few watchers never reach this limit. Nothing limits a client that pings but does not read.",
      "A session holds 1,000 sockets. When another connects, the server closes the one that has been silent longest with 1013. Sockets that greeted with a seat's token are closed last.",
    ],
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
