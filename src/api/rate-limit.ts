import { Problem } from "./problem";

/** Counts a request against its client's address. Cloudflare sets that header, and overwrites a client's own. */
export async function spend(limiter: RateLimit | undefined, request: Request, what: string): Promise<void> {
  if (!limiter) return;
  const { success } = await limiter.limit({ key: request.headers.get("cf-connecting-ip") ?? "" });
  if (!success)
    throw new Problem("rate-limited", `Too many ${what} from this address. Try again in a minute.`);
}
