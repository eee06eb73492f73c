// How many messages a socket may send. Each one wakes the object, so a flood would stall a local server's
// other games, and spend the quota on Cloudflare.

/** What a socket starts with, and the most that waiting earns. */
export const FULL_BUDGET = 100;
/** The page pings every 20 seconds. */
const MS_PER_MESSAGE = 1000;
/** At a busy table the page also pings for every 500,000 characters that it gets. */
const CHARACTERS_PER_MESSAGE = 50_000;

/** The budget after one more message, given the time and the characters sent since the last. Below 0 it is overspent. */
export function spendOne(budget: number, elapsedMs: number, characters: number): number {
  const refilled = Math.min(FULL_BUDGET, budget + elapsedMs / MS_PER_MESSAGE);
  // Refilling never lowers the budget: the clock may have been set back, and a slow reader needs what it has
  // earned above the cap, because its pings arrive all at once.
  return Math.max(budget, refilled) + characters / CHARACTERS_PER_MESSAGE - 1;
}
