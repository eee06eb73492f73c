// Stands in for Cloudflare's rate limiter, and for its word on who sent a request.

/** Past this many in one period the counts start over, so a flood of addresses cannot fill the memory. */
export const MOST_ADDRESSES = 50_000;
const LONGEST_ADDRESS = 45;

export interface Allowance {
  limit: number;
  /** In seconds. */
  period: number;
}

export function newLimiter({ limit, period }: Allowance, now: () => number): RateLimit {
  const counts = new Map<string, number>();
  let countedPeriod = 0;
  return {
    async limit({ key }) {
      const current = Math.floor(now() / 1000 / period);
      if (current !== countedPeriod || counts.size > MOST_ADDRESSES) counts.clear();
      countedPeriod = current;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return { success: count <= limit };
    },
  };
}

/**
 * `peer` is the connection's other end, with its port, and `claimed` is its `CF-Connecting-IP`.
 * Only a proxy is believed: one of `proxies`, or without those one on this machine.
 */
export function clientAddress(peer: string, claimed: string | null, proxies: string[]): string {
  const address = peer.replace(/^\[(::ffff:(?=.*\.))?|\]?:\d+$/g, "");
  const isProxy = proxies.length > 0 ? proxies.includes(address) : /^(127\.|::1$)/.test(address);
  return isProxy && claimed && claimed.length <= LONGEST_ADDRESS ? claimed : address;
}
