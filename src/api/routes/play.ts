// What a player does at the table.

import type * as z from "zod";
import type { MoveName } from "../../games/game";
import { type Round, type Session, sessionSchema, type View } from "../../session/public";
import type { Command } from "../../session/step";
import { moveText, statusText } from "../../session/transcript";
import type { Applied } from "../../store/game-session";
import { type Answer, Serialized } from "../http/answer";
import type { ProblemCode } from "../http/problem";
import { type Call, operation } from "../operation";
import { formatQuery, guessBody, joinBody, noFields, rollBody } from "../schemas/requests";
import { readPage, sendCommand } from "./call-session";

export const SESSION_REPLY = {
  status: 200,
  description: "The session as it now stands.",
  schema: sessionSchema,
  hasEtag: true,
} as const;

const MOVE_PROBLEMS: ProblemCode[] = [
  "wrong-move",
  "already-moved",
  "not-started",
  "game-over",
  "wrong-round",
];

const moveOperation = {
  method: "POST",
  description: "Name the `round`, and the same move sent again changes nothing.",
  token: "the seat's",
  query: formatQuery,
  reply: SESSION_REPLY,
} as const;

export const playOperations = [
  operation({
    ...moveOperation,
    id: "roll",
    path: "/sessions/{id}/roll",
    summary: "Roll the dice",
    body: rollBody,
    examples: { "Whoever is next": {}, "Safe to retry": { seat: 0, round: 1, entropy: "my-lucky-word" } },
    problems: [...MOVE_PROBLEMS, "not-your-turn"],
    handle: (call) => move(call, "roll", null),
  }),

  operation({
    ...moveOperation,
    id: "guess",
    path: "/sessions/{id}/guess",
    summary: "Make a guess",
    body: guessBody,
    examples: { "The current round": { guess: "odd" }, "Safe to retry": { guess: "even", round: 1 } },
    problems: MOVE_PROBLEMS,
    handle: (call) => move(call, "guess", call.body.guess),
  }),

  operation({
    id: "join",
    method: "POST",
    path: "/sessions/{id}/join",
    summary: "Take an open seat",
    description: "Joining a seat that is already joined changes nothing.",
    token: "an invite's",
    body: joinBody,
    examples: { "With a name": { name: "Jill" } },
    query: formatQuery,
    reply: SESSION_REPLY,
    problems: ["game-over"],
    handle: (call) => changeStatus(call, { type: "join", name: call.body.name ?? null }),
  }),

  operation({
    id: "stop",
    method: "POST",
    path: "/sessions/{id}/stop",
    summary: "End the game",
    description:
      "Finishes a game with no length and no target, and abandons any other. An ended game stays as it is.",
    token: "the creator's or an invite's",
    body: noFields,
    query: formatQuery,
    reply: SESSION_REPLY,
    handle: (call) => changeStatus(call, { type: "stop" }),
  }),
];

async function move(
  call: Call<z.infer<typeof rollBody>>,
  type: MoveName,
  guess: string | null,
): Promise<Answer<Session>> {
  const { seat = null, round = null, entropy } = call.body;
  const applied = await sendCommand(
    call,
    { type, guess, seat, round, entropy: entropy ?? "" },
    round !== null,
  );
  return appliedAnswer(applied, async (session) =>
    moveText(session, await findRound(call, session, round ?? applied.round), applied.seat ?? 0),
  );
}

/** Only the text of a move that is repeated long after needs a round that the session does not show. */
async function findRound(call: Call, view: View, number: number): Promise<Round | undefined> {
  if (number < view.roundsPlayed) return (await readPage(call, number - 1, 1)).rounds[0];
  return (number === view.roundsPlayed ? view.lastRound : view.partialRound) ?? undefined;
}

export async function changeStatus(
  call: Call,
  command: Command,
  isRepeatable = true,
): Promise<Answer<Session>> {
  return appliedAnswer(await sendCommand(call, command, isRepeatable), statusText);
}

function appliedAnswer(
  { json, version }: Applied,
  textOf: (session: Session) => string | Promise<string>,
): Answer<Session> {
  const session = new Serialized<Session>(json);
  return { json: session, text: () => textOf(session.parse()), version };
}
