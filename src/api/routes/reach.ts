// What happens when a call to a Durable Object fails.

import { logError } from "../../store/owner-log";
import { Problem } from "../http/problem";

const ATTEMPTS = 3;
const BACK_OFF_MS = 50;
const DAY_SECONDS = 86_400;

export interface Retrying {
  isRepeatable?: boolean;
  /** What a 503 tells the client about sending its request again. */
  advice?: string;
}

/**
 * Makes a call. If it is repeatable, a temporary failure is retried.
 * A stub that has failed may stay broken, so `call` must get a new one each time.
 */
export async function reach<T>(call: () => Promise<T>, retrying: Retrying = {}): Promise<T> {
  const { isRepeatable = true, advice = "A move that names its `round` counts only once." } = retrying;
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (!isRepeatable || attempt === ATTEMPTS || !isWorthRetrying(error)) {
        logError("session-unreachable", error);
        throw unavailable(error, advice);
      }
      await scheduler.wait(BACK_OFF_MS * 2 ** attempt * Math.random());
    }
  }
}

/** Retrying an overloaded object would only add to its load. */
function isWorthRetrying(error: unknown): boolean {
  return Object(error).retryable === true && !isOverloaded(error) && !isPastQuota(error);
}

function isOverloaded(error: unknown): boolean {
  return Object(error).overloaded === true;
}

/** Cloudflare tells this only in words, such as "Exceeded allowed rows written in Durable Objects free tier." */
function isPastQuota(error: unknown): boolean {
  return /exceeded allowed .* free tier/i.test(String(error));
}

function unavailable(error: unknown, advice: string): Problem {
  if (!isPastQuota(error)) {
    const cause = isOverloaded(error)
      ? "The server has too much to do"
      : "The session could not be reached, and the outcome is unknown";
    return new Problem("unavailable", `${cause}. Try again shortly. ${advice}`);
  }
  const untilMidnight = DAY_SECONDS - (Math.floor(Date.now() / 1000) % DAY_SECONDS);
  return new Problem(
    "unavailable",
    `This server has used up its host's free allowance for today. Sessions are kept, and it works again at 00:00 UTC. ${advice}`,
    { headers: { "retry-after": String(untilMidnight) } },
  );
}
