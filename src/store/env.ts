import type { SessionEnv } from "./game-session";

/** The bindings of wrangler.toml. */
export interface Env extends SessionEnv {
  /** The files in public/. */
  ASSETS: Fetcher;
  /** Both are absent where rate limits are turned off. */
  REQUEST_LIMIT?: RateLimit;
  NEW_SESSION_LIMIT?: RateLimit;
}
