// How a route reaches a session's Durable Object, and what happens when it cannot.

import { type Caller, hashToken } from "../session/access";
import { isRefusal, NO_SESSION, type Refusal } from "../session/refusal";
import type { GameSession } from "../store/game-session";
import { logError } from "./log-error";
import type { Call } from "./operation";
import { Problem } from "./problem";

const ATTEMPTS = 3;
const BACK_OFF_MS = 50;

type Ask<T> = (session: DurableObjectStub<GameSession>) => Promise<T | Refusal>;

export function callerOf({ request }: Call): Caller {
  const token = request.headers.get("authorization")?.match(/^bearer\s+(\S+)$/i)?.[1];
  return token ? hashToken(token) : null;
}

/** A made-up id is refused here, without waking an object. */
function sessionId({ env, params }: Call): DurableObjectId {
  try {
    return env.SESSIONS.idFromString(params.id ?? "");
  } catch {
    throw Problem.from(NO_SESSION);
  }
}

/** Makes one call, and again after a passing failure if it is `repeatable`. A refusal is thrown as a Problem. */
export async function reach<T>(
  call: Call,
  ask: Ask<T>,
  { id = sessionId(call), repeatable = true }: { id?: DurableObjectId; repeatable?: boolean } = {},
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    let answer: T | Refusal;
    try {
      // A stub that has failed may stay broken, so each attempt gets its own.
      answer = await ask(call.env.SESSIONS.get(id));
    } catch (error) {
      if (repeatable && attempt < ATTEMPTS && isPassing(error)) {
        await scheduler.wait(BACK_OFF_MS * 2 ** attempt * Math.random());
        continue;
      }
      logError("session-unreachable", error);
      throw new Problem(
        "unavailable",
        "The session could not be reached, and the outcome is unknown. Try again shortly; a move that names its `round` counts only once.",
      );
    }
    if (isRefusal(answer)) throw Problem.from(answer);
    return answer;
  }
}

/** Retrying an overloaded object would only add to its load. */
function isPassing(error: unknown): boolean {
  const { retryable, overloaded } = Object(error) as { retryable?: boolean; overloaded?: boolean };
  return retryable === true && overloaded !== true;
}
