// What a player does at the table.

import type * as z from "zod";
import type { Move } from "../../session/move";
import { type Round, type Session, sessionSchema, type View } from "../../session/public";
import type { StandIn } from "../../session/stand-in";
import type { Command } from "../../session/step";
import { moveText, statusText } from "../../session/transcript";
import type { Applied } from "../../store/game-session";
import { type Answer, Serialized } from "../http/answer";
import type { ProblemCode } from "../http/problem";
import { type Call, operation } from "../operation";
import {
  formatQuery,
  guessBody,
  joinBody,
  noFields,
  renameBody,
  rollBody,
  standInBody,
} from "../schemas/requests";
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
    handle: (call) => playTurn(call, { type: "roll", guess: null, ...turnFields(call.body) }),
  }),

  operation({
    ...moveOperation,
    id: "guess",
    path: "/sessions/{id}/guess",
    summary: "Make a guess",
    body: guessBody,
    examples: { "The current round": { guess: "odd" }, "Safe to retry": { guess: "even", round: 1 } },
    problems: MOVE_PROBLEMS,
    handle: (call) => playTurn(call, { type: "guess", guess: call.body.guess, ...turnFields(call.body) }),
  }),

  operation({
    ...moveOperation,
    id: "standIn",
    path: "/sessions/{id}/stand-in",
    summary: "Play the turn for those who have not",
    description:
      "Plays the coming turn for every seat that it still awaits. They keep their seats. Name the `round`, and the `seat` where players take turns, and the same request sent again changes nothing.",
    token: "a host's, in a session with `hosts`",
    body: standInBody,
    examples: { "Whoever is awaited": {}, "Safe to retry": { round: 1, seat: 1 } },
    problems: ["not-started", "game-over", "wrong-round", "not-your-turn"],
    handle: (call) => playTurn(call, { type: "stand-in", ...turnFields(call.body) }),
  }),

  operation({
    id: "rename",
    method: "POST",
    path: "/sessions/{id}/rename",
    summary: "Change a player's name",
    description: "Works after the end too. Rematches that are made afterwards have the new name.",
    token: "the seat's, unless `hosts` is `creator`; or a host's, for any seat of a lobby",
    body: renameBody,
    examples: { "Your own seat": { name: "Tom" } },
    query: formatQuery,
    reply: SESSION_REPLY,
    handle: (call) =>
      changeStatus(call, { type: "rename", name: call.body.name, seat: call.body.seat ?? null }),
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
    token: "the creator's or an invite's; a guest's where `hosts` is `everybody`",
    body: noFields,
    query: formatQuery,
    reply: SESSION_REPLY,
    handle: (call) => changeStatus(call, { type: "stop" }),
  }),
];

function turnFields({ seat = null, round = null, entropy }: z.infer<typeof rollBody>) {
  return { seat, round, entropy: entropy ?? "" };
}

async function playTurn(call: Call, command: Move | StandIn): Promise<Answer<Session>> {
  const { round } = command;
  const applied = await sendCommand(call, command, round !== null);
  return appliedAnswer(applied, async (session) =>
    moveText(session, await findRound(call, session, round ?? applied.round), applied.seat),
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
