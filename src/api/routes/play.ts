// What a player does at the table.

import type * as z from "zod";
import type { MoveName } from "../../games/game";
import type { Command } from "../../session/step";
import { moveText, statusText } from "../../session/transcript";
import type { Snapshot } from "../../store/game-session";
import type { Format } from "../format";
import { type Call, type Operation, operation } from "../operation";
import { type FormatCall, presentSession } from "../present";
import { callerOf, reach } from "../reach";
import { sessionReply } from "../replies";
import { formatQuery, guessBody, joinBody, noFields, rollBody } from "../requests";

const reply = {
  status: 200,
  description: "The session as it now stands.",
  schema: sessionReply,
  hasEtag: true,
} as const;

const moveOperation = {
  method: "POST",
  description: "Name the `round`, and the same move sent again changes nothing.",
  token: "the seat's",
  query: formatQuery,
  reply,
  problems: ["forbidden", "wrong-move", "already-moved", "not-started", "game-over", "wrong-round"],
} satisfies Partial<Operation>;

export const playOperations = [
  operation({
    ...moveOperation,
    id: "roll",
    path: "/sessions/{id}/roll",
    summary: "Roll the dice",
    body: rollBody,
    examples: { "The current round": {}, "Safe to retry": { round: 1, entropy: "my-lucky-word" } },
    handle: (call) => move(call, "roll", null),
  }),

  operation({
    ...moveOperation,
    id: "guess",
    path: "/sessions/{id}/guess",
    summary: "Make a guess",
    body: guessBody,
    examples: { "The current round": { guess: "odd" }, "Safe to retry": { guess: "even", round: 1 } },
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
    reply,
    problems: ["forbidden", "game-over"],
    handle: (call) => changeStatus(call, { type: "join", name: call.body.name ?? null }),
  }),

  operation({
    id: "stop",
    method: "POST",
    path: "/sessions/{id}/stop",
    summary: "End the game",
    description: "Finishes a game of no fixed length, and abandons any other. An ended game stays as it is.",
    token: "any of the session's",
    body: noFields,
    query: formatQuery,
    reply,
    handle: (call) => changeStatus(call, { type: "stop" }),
  }),
];

type MoveCall = Call<z.infer<typeof rollBody>, { format?: Format }>;

async function move(call: MoveCall, type: MoveName, guess: string | null): Promise<Response> {
  const { seat = null, round = null, entropy } = call.body;
  const command = { type, guess, seat, round, entropy: entropy ?? "" };
  const { view, rounds } = await reach<Snapshot>(call, (stub) => stub.apply(callerOf(call), command), {
    repeatable: round !== null,
  });
  return presentSession(call, view, () => moveText(view, rounds));
}

async function changeStatus(call: FormatCall, command: Command): Promise<Response> {
  const { view } = await reach<Snapshot>(call, (stub) => stub.apply(callerOf(call), command));
  return presentSession(call, view, () => statusText(view));
}
