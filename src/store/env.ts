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
  /** The origin for all links, where a local server's owner has named one. */
  PUBLIC_URL?: string;
  /** Where other devices reach a local server that also answers on a loopback address. */
  networkOrigin?: string;
  /** Whether a local server is open to other devices, but its machine is on no network. */
  isOffline?: boolean;
}
