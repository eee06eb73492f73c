// Reading a session, once or live.

import type { Refusal } from "../../session/refusal";
import { isLastPage, pageText, statusText } from "../../session/transcript";
import { withLinks } from "../../session/view";
import type { Snapshot } from "../../store/game-session";
import { operation } from "../operation";
import { presentSession, presentVersion } from "../present";
import { Problem } from "../problem";
import { callerOf, reach } from "../reach";
import { roundsReply, seatsReply, sessionReply } from "../replies";
import { CORS, jsonReply } from "../reply";
import { formatQuery, roundsQuery } from "../requests";
import type { RoundsPage } from "../types";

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
      schema: sessionReply,
      hasEtag: true,
    },
    async handle(call) {
      const { view } = await reach<Snapshot>(call, (stub) => stub.read());
      return presentSession(call, view, () => statusText(view));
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
      description: "A page of rounds, oldest first.",
      schema: roundsReply,
      hasEtag: true,
    },
    async handle(call) {
      const { after, limit } = call.query;
      const { view, rounds } = await reach<Snapshot>(call, (stub) => stub.read(after, limit));
      const following = `${withLinks(view, call.origin).links.rounds}?after=${after + limit}&limit=${limit}`;
      return presentVersion(call, view, {
        json: (): RoundsPage => ({ rounds, nextUrl: isLastPage(view, rounds) ? null : following }),
        text: () => pageText(view, rounds),
      });
    },
  }),

  operation({
    id: "getSeats",
    method: "GET",
    path: "/sessions/{id}/seats",
    summary: "Ask which seats a token holds",
    token: "any of the session's",
    reply: { status: 200, description: "The token's seats.", schema: seatsReply },
    async handle(call) {
      const yourSeats = await reach<number[]>(call, (stub) => stub.seats(callerOf(call)));
      return jsonReply({ yourSeats }, 200, { "cache-control": "no-store" });
    },
  }),

  operation({
    id: "watchSession",
    method: "GET",
    path: "/sessions/{id}/live",
    summary: "Watch over a WebSocket",
    description:
      "Sends the Session on connecting and after each change. The text `ping` is answered `pong`; any other message closes the socket with 1008. It closes with 4404 when the session is erased.",
    reply: { status: 101, description: "The socket is open." },
    problems: ["upgrade-required"],
    async handle(call) {
      const { method, headers } = call.request;
      if (method !== "GET" || headers.get("upgrade")?.toLowerCase() !== "websocket") {
        throw new Problem(
          "upgrade-required",
          "This path takes a WebSocket. Connect with one, or poll the session itself.",
        );
      }
      const webSocket = await reach<WebSocket>(call, async (stub) => {
        const response = await stub.fetch(call.origin, { headers: { upgrade: "websocket" } });
        return response.webSocket ?? response.json<Refusal>();
      });
      return new Response(null, { status: 101, webSocket, headers: CORS });
    },
  }),
];
