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
import { formatQuery, guessBody, noFields, renameBody, rollBody, standInBody } from "../schemas/requests";
import { readPage, sendCommand } from "./call-session";

export const SESSION_REPLY = {
  status: 200,
  description: "The current state of the session.",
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
  description: [
    "Include the `round` to make the move safe to retry. The same move (seat, round, guess and entropy) sent again gets 200 and changes nothing, even after the game has ended.",
    "A move without `round` applies to the current round. The server never treats such a roll as a repeat.",
    "So that no reply reveals a pending guess to a stranger, the server checks a move in this order: the input, 404, 401, 403, `wrong-move`, a repeat or `already-moved`, 403 for a seat that was left, `not-started` or `game-over`, `wrong-round`, and `not-your-turn`.",
  ],
  token: "the seat's token",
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
    description: [
      "The server plays the coming turn for the `seat`, or without one for every seat that has not moved yet. Those players keep their seats, and the Round lists them in `standIns`. If a player's own move for that round arrives later, it gets `already-moved`.",
      "To make the request safe to retry, include the `round`, and also the `seat` if players take turns. If that seat has already moved, or that round is complete, the reply is 200 and nothing changes.",
      "The `entropy` counts as the entropy of each of those seats. A guess is decided by a die, as a computer's guess is.",
    ],
    token: "a host's token",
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
    description:
      "The creator can also rename a computer. You can rename a person even after the game has ended or they have gone, and the rematch then has the new name. Once `rematchId` is set, only the creator can rename, by `player`, and that changes this game alone.",
    token: "the person's token or a host's. If `hosts` is `creator`, only the creator's token works",
    body: renameBody,
    examples: { Yourself: { name: "Tom" } },
    query: formatQuery,
    reply: SESSION_REPLY,
    problems: ["game-over", "out-of-date"],
    handle(call) {
      const { name, player = null, version = null } = call.body;
      return changeStatus(call, { type: "rename", name, player, version });
    },
  }),

  operation({
    id: "stop",
    method: "POST",
    path: "/sessions/{id}/stop",
    summary: "End the game",
    description: [
      "A game in play that has neither `totalRounds` nor `targetScore` becomes `finished`. Any other game becomes `abandoned`. Its unfinished round is dropped, with any pending guesses, and the scores go back to those of the last complete round. A repeat of a dropped move that names its round still gets 200.",
      "If a round was completed, the leaders win, except those who stopped the game. If one token holds every person who is not out, and they are two or more, they stopped together, and the leaders win. A game that has already ended does not change.",
    ],
    token: "the creator's token or a host's",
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
