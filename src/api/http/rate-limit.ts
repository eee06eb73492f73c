import { expandIPv6 } from "hono/utils/ipaddr";
import { logRefusal } from "../../store/owner-log";
import { Problem } from "./problem";

/** Counts a request against its client's address. Cloudflare sets that header, and overwrites a client's own. */
export async function countAgainst(
  limiter: RateLimit | undefined,
  request: Request,
  what: string,
): Promise<void> {
  if (!limiter) return;
  const { success } = await limiter.limit({ key: networkOf(request.headers.get("cf-connecting-ip") ?? "") });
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
