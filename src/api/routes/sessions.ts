// Making and erasing sessions.

import { gameById } from "../../games/registry";
import { newToken } from "../../session/access";
import { PAGE_LIMIT } from "../../session/paths";
import { sessionSchema, type View } from "../../session/public";
import { isRefusal } from "../../session/refusal";
import { layTable } from "../../session/seating";
import { pageText } from "../../session/transcript";
import { withLinks } from "../../session/view";
import { NO_STORE, sessionAnswer } from "../http/answer";
import { Problem } from "../http/problem";
import { countAgainst } from "../http/rate-limit";
import { emptyResponse } from "../http/responses";
import { type Call, operation } from "../operation";
import { creationSchema } from "../schemas/replies";
import { createBody, formatQuery, noFields } from "../schemas/requests";
import { callerOf, callSession, readPage } from "./call-session";

export const sessionOperations = [
  operation({
    id: "createSession",
    method: "POST",
    path: "/sessions",
    summary: "Start a game",
    description: "Keep the tokens: they are stored only as hashes, and no later reply shows them.",
    body: createBody,
    examples: {
      "Dice Duel against the computer": { game: "dice-duel", players: ["Jack"] },
      "Dice Duel for two people": { game: "dice-duel", players: ["Jack", { name: "Jill", kind: "human" }] },
      "Odd or Even against the computer": { game: "odd-or-even", players: ["Jack"] },
      "Odd or Even between two computers": {
        game: "odd-or-even",
        players: [{ kind: "computer" }, { kind: "computer" }],
      },
      "Run For It, ten rolls": { game: "run-for-it", totalRounds: 10 },
      "Run For It for a family, to 100": {
        game: "run-for-it-family",
        players: ["Jack", "Jill", "Gran", "Tom"],
      },
      "A lobby for a class": { game: "odd-or-even", players: [], maxPlayers: 30 },
      "One open seat": { game: "odd-or-even", players: ["Jack"], opponent: "open" },
    },
    query: formatQuery,
    reply: {
      status: 201,
      description: "The session and its tokens. `Location` has its URL.",
      schema: creationSchema,
    },
    problems: ["unavailable"],
    async handle(call) {
      const seating = layTable(gameById(call.body.game), call.body, newToken);
      if (isRefusal(seating)) throw Problem.from(seating);
      await countAgainst(call.env.NEW_SESSION_LIMIT, call.request, "new sessions");
      const id = call.env.SESSIONS.newUniqueId();
      const view = await callSession<View>(call, (stub) => stub.create(seating.table), { id });

      const session = withLinks(view, call.origin);
      const { page, self } = session.links;
      const { token, yourSeats, lobbyToken } = seating;
      const invites = seating.invites.map((invite) => ({ ...invite, url: `${page}#token=${invite.token}` }));
      const lobby = lobbyToken === null ? null : { token: lobbyToken, url: `${page}#lobby=${lobbyToken}` };
      const links = lobby ? [`lobby: ${lobby.url}`] : invites.map(({ url }) => `invite: ${url}`);
      return {
        json: { session, token, yourSeats, invites, lobby },
        text: () => openingText(call, view, [`token: ${token}`, ...links]),
        headers: { location: self, ...NO_STORE },
      };
    },
  }),

  operation({
    id: "rematch",
    method: "POST",
    path: "/sessions/{id}/rematch",
    summary: "Play again",
    description:
      "Creates one new session with the same players, length and tokens. Every call gives that same one. In a lobby's, the seats that were left are empty.",
    token: "the creator's or a seat's",
    body: noFields,
    query: formatQuery,
    reply: { status: 200, description: "The new session.", schema: sessionSchema, hasEtag: true },
    problems: ["game-not-over", "not-started"],
    async handle(call) {
      await countAgainst(call.env.NEW_SESSION_LIMIT, call.request, "new sessions");
      const view = await callSession<View>(call, (stub) => stub.rematch(callerOf(call)));
      return sessionAnswer(view, call.origin, () => openingText(call, view, []));
    },
  }),

  operation({
    id: "deleteSession",
    method: "DELETE",
    path: "/sessions/{id}",
    summary: "Erase a session",
    token: "the creator's",
    body: noFields,
    reply: { status: 204, description: "All that this session stored is gone. Its rematch stays." },
    async handle(call) {
      // A second attempt would report a delete that worked as a session that never was.
      await callSession<null>(call, (stub) => stub.remove(callerOf(call)), { isRepeatable: false });
      return emptyResponse(204);
    },
  }),
];

/** With the rounds so far: computers have played them all by now. */
async function openingText({ env }: Call, created: View, secrets: string[]): Promise<string> {
  const { id, roundsPlayed } = created;
  const { view, rounds } =
    roundsPlayed > 0 ? await readPage({ env, params: { id } }, 0, PAGE_LIMIT) : { view: created, rounds: [] };
  return `${[`session: ${id}`, ...secrets].join("\n")}\n\n${pageText(view, rounds)}`.trimEnd();
}
