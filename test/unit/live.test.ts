// The page's connection, with a stand-in for the browser's socket.

import { expect, onTestFinished, test, vi } from "vitest";
import { Live } from "../../src/web/client/live";

test("a page that is closed with 1008 reconnects, and waits longer each time", () => {
  const sockets = [];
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
  vi.stubGlobal("location", new URL("http://dice.test"));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { hidden: true, addEventListener() {} });
  const live = new Live("id", {}, () => {});
  onTestFinished(() => {
    live.close();
    vi.useRealTimers().unstubAllGlobals().restoreAllMocks();
  });

  for (const [index, wait] of [500, 1000, 2000].entries()) {
    sockets[index].onclose({ code: 1008 });
    vi.advanceTimersByTime(wait - 1);
    expect(sockets.length).toBe(index + 1);
    vi.advanceTimersByTime(1);
    expect(sockets.length).toBe(index + 2);
  }
});
