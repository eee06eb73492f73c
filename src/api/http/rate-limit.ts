import { expandIPv6 } from "hono/utils/ipaddr";
import type { Env } from "../../store/env";
import { logRefusal } from "../../store/owner-log";
import { Problem } from "./problem";

const LIMITERS = {
  requests: "REQUEST_LIMIT",
  "new sessions and look-ups of codes": "NEW_SESSION_LIMIT",
} as const;

export const countRequest = (env: Env, request: Request) => count(env, request, "requests");
export const countNewSession = (env: Env, request: Request) =>
  count(env, request, "new sessions and look-ups of codes");

async function count(env: Env, request: Request, what: keyof typeof LIMITERS): Promise<void> {
  const limiter = env[LIMITERS[what]];
  if (!limiter) return;
  // Cloudflare sets this header, and overwrites a client's own.
  const address = env.addressOf?.(request) ?? request.headers.get("cf-connecting-ip") ?? "";
  const { success } = await limiter.limit({ key: networkOf(address) });
  if (success) return;
  logRefusal(what, Date.now());
  throw new Problem("rate-limited", `Too many ${what} from this address. Try again in a minute.`);
}

/** One IPv6 client can use any address in its /64. An IPv4 address in IPv6 form stays one address. */
function networkOf(address: string): string {
  if (!address.includes(":")) return address;
  const groups = expandIPv6(address.toLowerCase());
  return groups.startsWith("0000:0000:0000:0000:") ? groups : groups.slice(0, "0000:0000:0000:0000".length);
}
