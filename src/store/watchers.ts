// A session's sockets, on the hibernation API: the runtime holds them and answers pings, so the object
// can sleep while people watch.

import { type Refusal, refuse } from "../session/refusal";
import { type View, withLinks } from "../session/view";

const SOCKET_LIMIT = 1000;

export class Watchers {
  readonly #ctx: DurableObjectState;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
  }

  /** Gives the client's end of a new socket, with the session already on its way. */
  admit(view: View, origin: string): WebSocket | Refusal {
    if (this.#open().length >= SOCKET_LIMIT) {
      return refuse(
        "rate-limited",
        `This session has its ${SOCKET_LIMIT} sockets. Poll it, or connect again later.`,
      );
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.#ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    this.#ctx.acceptWebSocket(server);
    // Memory is lost in sleep, and an attachment is not.
    server.serializeAttachment(origin);
    server.send(JSON.stringify(withLinks(view, origin)));
    return client;
  }

  tell(view: View): void {
    const messages = new Map<string, string>();
    for (const socket of this.#open()) {
      const origin: string = socket.deserializeAttachment();
      const message = messages.get(origin) ?? JSON.stringify(withLinks(view, origin));
      messages.set(origin, message);
      try {
        socket.send(message);
      } catch {
        // The change is stored, and a watcher who has just gone must not turn it into an error.
      }
    }
  }

  dismiss(): void {
    for (const socket of this.#open()) socket.close(4404, "The session was erased.");
  }

  #open(): WebSocket[] {
    return this.#ctx.getWebSockets().filter((socket) => socket.readyState === WebSocket.OPEN);
  }
}
