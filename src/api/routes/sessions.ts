// Making and erasing sessions.

import { type GameId, gameById } from "../../games/registry";
import { newToken } from "../../session/access";
import { layTable, type NewTable, type TableRequest } from "../../session/new-table";
import { PAGE_LIMIT } from "../../session/paths";
import { sessionSchema, type View } from "../../session/public";
import { isRefusal } from "../../session/refusal";
import { pageText } from "../../session/transcript";
import { withLinks } from "../../session/view";
import { NO_STORE, sessionAnswer } from "../http/answer";
import { originForGuests } from "../http/origin";
import { Problem } from "../http/problem";
import { countNewSession } from "../http/rate-limit";
import { emptyResponse } from "../http/responses";
import { type Call, operation } from "../operation";
import { creationSchema } from "../schemas/replies";
import { createBody, formatQuery, noFields, rematchBody } from "../schemas/requests";
import { claimCode } from "./call-directory";
import { callerOf, callSession, readPage } from "./call-session";

export const sessionOperations = [
  operation({
    id: "createSession",
    method: "POST",
    path: "/sessions",
    summary: "Start a game",
    description: [
      "Keep the token and the code in the reply. The server stores only their hashes, so no later reply can show them. The text form of the reply has the creator's token at the top, so do not paste it into a chat.",
      "To invite people, send `hosts` and share the reply's `lobby.code` or `lobby.url`.",
      "If you give only one of `totalRounds` and `targetScore`, the other is null. If you give both, the game ends at whichever comes first. If you give neither, the game's default applies. Dice Duel and Run For It go on until they are stopped or reach round 10,000. With a lobby, or more than one seat that is not a computer's, they last 10 rounds instead.",
    ],
    body: createBody,
    examples: {
      "Dice Duel against the computer": { game: "dice-duel", players: ["Jack"] },
      "Dice Duel for two people": { game: "dice-duel", players: ["Jack", "Jill"] },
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
      "A lobby for a class": { game: "odd-or-even", players: [], hosts: "creator" },
      "A table for the evening, with a code": { game: "run-for-it", players: ["Jack"], hosts: "everybody" },
    },
    query: formatQuery,
    reply: {
      status: 201,
      description: "The session and its tokens. `Location` has its URL.",
      schema: creationSchema,
    },
    problems: ["unavailable"],
    async handle(call) {
      let laid = newTableFor(call.body);
      await countNewSession(call.env, call.request);
      const id = call.env.SESSIONS.newUniqueId();
      while (!(await hasFreeCode(call, laid, id))) laid = newTableFor(call.body);
      const view = await callSession<View>(call, (stub) => stub.createV6(laid.table), { id });

      const session = withLinks(view, call.origin);
      const { token, yourSeats, yourIds, code } = laid;
      const lobby = code === null ? null : { code, url: `${originForGuests(call)}/j/${code}` };
      const shared = lobby ? [`lobby: ${lobby.url}`, `code: ${code}`] : [];
      return {
        json: { session, token, yourSeats, yourIds, lobby },
        text: () => openingText(call, view, [`token: ${token}`, ...shared]),
        headers: { location: session.links.self, ...NO_STORE },
      };
    },
  }),

  operation({
    id: "rematch",
    method: "POST",
    path: "/sessions/{id}/rematch",
    summary: "Play again",
    description: [
      "The first call on an ended session creates one new session with the same players, tokens, `hosts` and wins, and sets `rematchId` on the old one. Later calls return that same session whatever they ask for, or 404 once it has been erased.",
      "If you send `totalRounds` or `targetScore`, both old values are replaced. If you send neither, the same game keeps its length, and a different game gets its default.",
      "If the players do not fit the chosen game, or the game cannot have a target, the reply is `invalid-input` and no rematch is created. A lobby may have too few players, because more can join.",
      "In a lobby, the seats that were left become empty, and the rematch starts as any lobby does. If you choose a different game, the empty seats are dropped, the others are renumbered, and `maxPlayers` becomes that game's `lobbyMax`.",
      "People on the bench then take any free seats, longest waiting first. With `lineup`, a host says who plays instead. Everybody else goes to the bench, behind those who are already there, and keeps their token and wins. A lineup lasts for one game.",
      "Once `rematchId` is set, the old game is a record. Its creator may delete it, or rename anybody in it by `player`. Any other change gets `game-over`.",
    ],
    token: "the creator's token or a host's",
    body: rematchBody,
    examples: {
      "The same again": {},
      "Another game": { game: "odd-or-even", totalRounds: 3 },
      "A duel for two of the table": { game: "dice-duel", lineup: [1, 2] },
    },
    query: formatQuery,
    reply: { status: 200, description: "The new session.", schema: sessionSchema, hasEtag: true },
    problems: ["game-not-over"],
    async handle(call) {
      await countNewSession(call.env, call.request);
      const { game = null, totalRounds = null, targetScore = null, lineup = null } = call.body;
      const choices = { game, totalRounds, targetScore, lineup };
      const view = await callSession<View>(call, (stub) => stub.rematchV6(callerOf(call), choices), {
        advice:
          "This request may already have fixed the choice of game, and then a different choice is ignored.",
      });
      return sessionAnswer(view, call.origin, () => openingText(call, view, []));
    },
  }),

  operation({
    id: "deleteSession",
    method: "DELETE",
    path: "/sessions/{id}",
    summary: "Erase a session",
    token: "the creator's token",
    body: noFields,
    reply: { status: 204, description: "Everything that this session stored is erased. Its rematch is not." },
    async handle(call) {
      // A retry after a delete that worked would answer 404.
      await callSession<null>(call, (stub) => stub.remove(callerOf(call)), { isRepeatable: false });
      return emptyResponse(204);
    },
  }),
];

function newTableFor(request: TableRequest & { game: GameId }): NewTable {
  const laid = layTable(gameById(request.game), request, newToken);
  if (isRefusal(laid)) throw Problem.from(laid);
  return laid;
}

/** Claims the table's code, if it has one, before the session exists. The directory drops a claim that comes to nothing. */
async function hasFreeCode({ env }: Call, { table }: NewTable, id: DurableObjectId): Promise<boolean> {
  const hash = table.lobby?.codeHash;
  return !hash || claimCode(env, hash, id.toString());
}

/** With the rounds so far: computers have played them all by now. */
async function openingText({ env }: Call, created: View, secrets: string[]): Promise<string> {
  const { id, roundsPlayed } = created;
  const { view, rounds } =
    roundsPlayed > 0 ? await readPage({ env, params: { id } }, 0, PAGE_LIMIT) : { view: created, rounds: [] };
  return `${[`session: ${id}`, ...secrets].join("\n")}\n\n${pageText(view, rounds)}`.trimEnd();
}
