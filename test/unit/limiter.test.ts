import { expect, test } from "vitest";
import { clientAddress, MOST_ADDRESSES, newLimiter } from "../../src/local/limiter";

test.each([
  ["192.0.2.7:5000", [], "192.0.2.7"],
  ["[2001:db8::7]:5000", [], "2001:db8::7"],
  ["[::ffff:192.0.2.7]:5000", [], "192.0.2.7"],
  ["127.0.0.1:5000", [], "claimed"],
  ["[::1]:5000", [], "claimed"],
  ["[::ffff:127.0.0.1]:5000", [], "claimed"],
  ["[::ffff:192.0.2.7]:5000", ["192.0.2.7"], "claimed"],
  ["127.0.0.1:5000", ["192.0.2.7"], "127.0.0.1"],
])("a request from %s, with the proxies %j, counts for %s", (peer, proxies, counted) => {
  expect(clientAddress(peer, "claimed", proxies)).toBe(counted);
});

test("a proxy that names nobody, or no address, counts as itself", () => {
  for (const claimed of [null, "", "x".repeat(46)])
    expect(clientAddress("127.0.0.1:1", claimed, [])).toBe("127.0.0.1");
});

test("the counts start over with each period, and when they hold too many addresses", async () => {
  let now = 0;
  const limiter = newLimiter({ limit: 1, period: 60 }, () => now);
  const passes = async (key) => (await limiter.limit({ key })).success;
  expect([await passes("a"), await passes("a"), await passes("b")]).toEqual([true, false, true]);
  now = 59_999;
  expect(await passes("a")).toBe(false);
  now = 60_000;
  expect([await passes("a"), await passes("a")]).toEqual([true, false]);
  for (let count = 1; count < MOST_ADDRESSES; count++) await passes(`${count}`);
  expect([await passes("a"), await passes("one more"), await passes("a")]).toEqual([false, true, true]);
});
