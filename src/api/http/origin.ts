import { isLoopback } from "../../session/loopback";
import type { Env } from "../../store/env";

/** The origin for the links in a reply. */
export function originOf({ url, headers }: Request, env: Env): string {
  if (env.PUBLIC_URL) return env.PUBLIC_URL;
  const origin = url.slice(0, url.indexOf("/", "https://".length));
  // A proxy that ends TLS says so in a header. Trusting it can only change the caller's own reply.
  return headers.get("x-forwarded-proto")?.startsWith("https") ? origin.replace(/^http:/, "https:") : origin;
}

/** The origin for a link that other devices will open. */
export function originForGuests({ origin, env }: { origin: string; env: Env }): string {
  return env.PUBLIC_URL || (isLoopback(origin) && env.networkOrigin) || origin;
}
