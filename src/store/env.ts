import type { GameSession } from "./game-session";

/** The bindings of wrangler.toml. */
export interface Env {
  SESSIONS: DurableObjectNamespace<GameSession>;
  /** The files in public/. */
  ASSETS: Fetcher;
  SESSION_TTL_SECONDS: string | number;
  /** Both are absent where rate limits are turned off. */
  REQUEST_LIMIT?: RateLimit;
  NEW_SESSION_LIMIT?: RateLimit;
}

export function sessionLifetimeMs(env: Env): number {
  const seconds = Number(env.SESSION_TTL_SECONDS);
  // A guess could erase sessions that the owner meant to keep.
  if (!Number.isInteger(seconds) || seconds < 1) {
    throw new Error("SESSION_TTL_SECONDS must be a whole number of seconds, 1 or more");
  }
  return seconds * 1000;
}
