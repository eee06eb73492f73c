// How a route calls a session's Durable Object.

import { type Caller, hashToken } from "../../session/access";
import { readCode } from "../../session/code";
import type { View } from "../../session/public";
import { isRefusal, NO_SESSION, type Refusal } from "../../session/refusal";
import type { Command } from "../../session/step";
import type { Applied, GameSession, Page } from "../../store/game-session";
import { Problem } from "../http/problem";
import type { Call } from "../operation";
import { type Retrying, reach } from "./reach";

type Target = Pick<Call, "env" | "params">;
type Ask<T> = (session: DurableObjectStub<GameSession>) => Promise<T | Refusal>;

export function callerOf({ request }: Call): Caller {
  const token = request.headers.get("authorization")?.match(/^bearer\s+(\S.*)$/i)?.[1];
  // Only a code may have a space in it.
  return token && (!/\s/.test(token) || readCode(token)) ? hashToken(token) : null;
}

export function readView(target: Target): Promise<View> {
  return callSession<View>(target, (stub) => stub.readV6());
}

export function readPage(target: Target, after: number, limit: number): Promise<Page> {
  return callSession<Page>(target, (stub) => stub.pageV6(after, limit));
}

export function sendCommand(call: Call, command: Command, isRepeatable = true): Promise<Applied> {
  return callSession<Applied>(call, (stub) => stub.applyV6(callerOf(call), command, call.origin), {
    isRepeatable,
  });
}

/** Calls the session, with retries. A refusal is thrown as a Problem. */
export async function callSession<T>(
  target: Target,
  ask: Ask<T>,
  { id = sessionId(target), ...retrying }: Retrying & { id?: DurableObjectId } = {},
): Promise<T> {
  const answer = await reach(() => ask(target.env.SESSIONS.get(id)), retrying);
  if (isRefusal(answer)) throw Problem.from(answer);
  return answer;
}

/** A made-up id is refused here, without waking an object. */
function sessionId({ env, params }: Target): DurableObjectId {
  try {
    return env.SESSIONS.idFromString(params.id ?? "");
  } catch {
    throw Problem.from(NO_SESSION);
  }
}
