import { isLoopback } from "../../session/loopback";
import type { Env } from "../../store/env";

/** A proxy that ends TLS says so in a header. Trusting it can only change the links in the caller's own reply. */
export function originOf({ url, headers }: Request): string {
  const origin = url.slice(0, url.indexOf("/", "https://".length));
  return headers.get("x-forwarded-proto")?.startsWith("https") ? origin.replace(/^http:/, "https:") : origin;
}

/** The origin for a link that other devices will open. */
export function originForGuests({ origin, env }: { origin: string; env: Env }): string {
  return (isLoopback(origin) && env.networkOrigin) || origin;
}
