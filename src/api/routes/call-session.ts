// How a route calls a session's Durable Object, and what happens when it cannot.

import { type Caller, hashToken } from "../../session/access";
import type { View } from "../../session/public";
import { isRefusal, NO_SESSION, type Refusal } from "../../session/refusal";
import type { Command } from "../../session/step";
import type { Applied, GameSession, Page } from "../../store/game-session";
import { logError } from "../../store/owner-log";
import { Problem } from "../http/problem";
import type { Call } from "../operation";

const ATTEMPTS = 3;
const BACK_OFF_MS = 50;
const DAY_SECONDS = 86_400;

type Target = Pick<Call, "env" | "params">;
type Ask<T> = (session: DurableObjectStub<GameSession>) => Promise<T | Refusal>;

export function callerOf({ request }: Call): Caller {
  const token = request.headers.get("authorization")?.match(/^bearer\s+(\S+)$/i)?.[1];
  return token ? hashToken(token) : null;
}

export function readView(target: Target): Promise<View> {
  return callSession<View>(target, (stub) => stub.read());
}

export function readPage(target: Target, after: number, limit: number): Promise<Page> {
  return callSession<Page>(target, (stub) => stub.page(after, limit));
}

export function sendCommand(call: Call, command: Command, isRepeatable = true): Promise<Applied> {
  return callSession<Applied>(call, (stub) => stub.apply(callerOf(call), command, call.origin), {
    isRepeatable,
  });
}

/** Makes one call, and again after a passing failure if it is repeatable. A refusal is thrown as a Problem. */
export async function callSession<T>(
  target: Target,
  ask: Ask<T>,
  { id = sessionId(target), isRepeatable = true }: { id?: DurableObjectId; isRepeatable?: boolean } = {},
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    let answer: T | Refusal;
    try {
      // A stub that has failed may stay broken, so each attempt gets its own.
      answer = await ask(target.env.SESSIONS.get(id));
    } catch (error) {
      if (isRepeatable && attempt < ATTEMPTS && isPassing(error)) {
        await scheduler.wait(BACK_OFF_MS * 2 ** attempt * Math.random());
        continue;
      }
      logError("session-unreachable", error);
      throw unavailable(error);
    }
    if (isRefusal(answer)) throw Problem.from(answer);
    return answer;
  }
}

/** A made-up id is refused here, without waking an object. */
function sessionId({ env, params }: Target): DurableObjectId {
  try {
    return env.SESSIONS.idFromString(params.id ?? "");
  } catch {
    throw Problem.from(NO_SESSION);
  }
}

/** Retrying an overloaded object would only add to its load. */
function isPassing(error: unknown): boolean {
  return Object(error).retryable === true && !isOverloaded(error) && !isPastQuota(error);
}

function isOverloaded(error: unknown): boolean {
  return Object(error).overloaded === true;
}

/** Cloudflare tells this only in words, such as "Exceeded allowed rows written in Durable Objects free tier." */
function isPastQuota(error: unknown): boolean {
  return /exceeded allowed .* free tier/i.test(String(error));
}

function unavailable(error: unknown): Problem {
  if (!isPastQuota(error)) {
    const cause = isOverloaded(error)
      ? "The server has too much to do"
      : "The session could not be reached, and the outcome is unknown";
    return new Problem(
      "unavailable",
      `${cause}. Try again shortly; a move that names its \`round\` counts only once.`,
    );
  }
  const untilMidnight = DAY_SECONDS - (Math.floor(Date.now() / 1000) % DAY_SECONDS);
  return new Problem(
    "unavailable",
    "This server has used up its host's free allowance for today. Sessions are kept, and it works again at 00:00 UTC.",
    { headers: { "retry-after": String(untilMidnight) } },
  );
}
