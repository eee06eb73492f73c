// The page's connection, with a stand-in for the browser's socket and a clock that the test turns.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Live } from "../../src/web/client/live";

let [sockets, events, live] = [[], [], null];

beforeEach(() => {
  [sockets, events] = [[], []];
  class Socket {
    constructor() {
      sockets.push(this);
    }
    send() {}
    close() {}
  }
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(1);
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal(
    "fetch",
    vi.fn(async () => Response.json({})),
  );
  vi.stubGlobal("location", new URL("http://dice.test"));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { hidden: false, addEventListener() {} });
  live = new Live("id", {}, (event) => events.push(event));
});

afterEach(() => {
  live.close();
  vi.useRealTimers().unstubAllGlobals().restoreAllMocks();
});

/** Lets the newest socket work for a while and close, and gives the wait before the next. */
function waitAfter(lastedMs, code) {
  const [count, socket] = [sockets.length, sockets.at(-1)];
  socket.onmessage({ data: "{}" });
  vi.advanceTimersByTime(lastedMs);
  socket.onclose({ code });
  const closedAt = Date.now();
  while (sockets.length === count) vi.advanceTimersByTime(100);
  return Date.now() - closedAt;
}

test.each([
  ["works for 4 seconds between restarts of the session", 4000, 1006, [500, 500, 500, 500]],
  ["is dropped as soon as it opens", 100, 1006, [500, 1000, 2000, 4000]],
  ["is closed with 1008", 4000, 1008, [500, 1000, 2000, 4000]],
  ["is closed with 1013", 4000, 1013, [500, 1000, 2000, 4000]],
])("the back-off of a socket that %s", (_, lastedMs, code, waits) => {
  expect(waits.map(() => waitAfter(lastedMs, code))).toEqual(waits);
});

async function pastQuota() {
  fetch.mockImplementationOnce(async () =>
    Response.json({ code: "unavailable" }, { status: 503, headers: { "retry-after": "3600" } }),
  );
  await vi.advanceTimersByTimeAsync(3000);
  await vi.waitFor(() => expect(events).toMatchObject([{ type: "poll-failed", failure: { code: "quota" } }]));
}

test("past the day's quota, it sends nothing until `Retry-After` has run out", async () => {
  await pastQuota();
  await vi.advanceTimersByTimeAsync(3_590_000);
  expect([sockets.length, fetch.mock.calls.length]).toEqual([1, 1]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(sockets.length).toBe(2);
});

test("the wait for the quota ends early when a request gets through", async () => {
  await pastQuota();
  live.poll();
  await vi.waitFor(() => expect(sockets.length).toBe(2));
});
