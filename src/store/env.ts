import type { SessionEnv } from "./game-session";

/** The bindings of wrangler.toml, or what the local server gives in their place. */
export interface Env extends SessionEnv {
  /** The files in public/. */
  ASSETS: { fetch(url: string): Response | Promise<Response> };
  /** Both are absent where rate limits are turned off. */
  REQUEST_LIMIT?: RateLimit;
  NEW_SESSION_LIMIT?: RateLimit;
  /** Who sent a request, where no Cloudflare stands in front to say so. */
  addressOf?(request: Request): string;
  /** Where other devices reach a local server that also answers on a loopback address. */
  networkOrigin?: string;
}
