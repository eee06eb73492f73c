// A session's sockets, on the hibernation API: the runtime holds them, so the object can sleep while
// people watch. The runtime never closes a socket for being silent.
//
// The runtime could answer pings by itself, but would not count them. So the object answers them, which is
// also its chance to notice that another client has gone silent, with no timer to keep it awake.

import { idsOf } from "../session/access";
import type { Table } from "../session/state";
import type { SessionJson } from "../session/view";
import { Pacer } from "./pacer";
import { readGreeting, tellPresence } from "./presence";
import { POLICY_VIOLATION, TRY_AGAIN_LATER, Watcher } from "./watcher";

const SOCKET_LIMIT = 1000;
/**
 * The runtime delivers a closed socket's messages until its client answers the close, and cannot drop one
 * socket. So past this many the object restarts, which drops them all, and the others reconnect.
 */
const MESSAGES_AFTER_CLOSE = 1000;

export class Watchers {
  readonly #ctx: DurableObjectState;
  readonly #known = new WeakMap<WebSocket, Watcher>();
  readonly #pacer = new Pacer();

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
  }

  /** Gives the client's end of a new socket, with the session already on its way. */
  admit(session: SessionJson, origin: string, table: Table): WebSocket {
    const others = this.#open();
    if (others.length >= SOCKET_LIMIT) this.#makeRoom(others, table);
    const { 0: client, 1: server } = new WebSocketPair();
    this.#ctx.acceptWebSocket(server);
    const watcher = new Watcher(server, { origin, heardAt: Date.now(), unanswered: 0 });
    this.#known.set(server, watcher);
    watcher.send(session(origin));
    return client;
  }

  receive(socket: WebSocket, message: string | ArrayBuffer, table: Table): void {
    const watcher = this.#watcherAt(socket);
    const budget = watcher.hear(Date.now());
    if (budget < -MESSAGES_AFTER_CLOSE) this.#ctx.abort("A socket kept sending after it was closed");
    if (!watcher.isOpen) return;
    if (budget < 0) {
      socket.close(POLICY_VIOLATION, "Too many messages. Send `ping` every 20 seconds.");
    } else if (message === "ping") watcher.send("pong");
    else this.#greet(watcher, message, table);
    this.tellPresence(table);
  }

  tellSession(session: SessionJson): void {
    this.#pacer.send(this.#open(), session);
  }

  /** `closed` is a socket whose client has gone, though the runtime may still list it as open. */
  tellPresence(table: Table, closed?: WebSocket): void {
    const greeted = this.#open().filter(({ socket, attachment }) => attachment.greeting && socket !== closed);
    if (greeted.length > 0) tellPresence(greeted, table, Date.now());
  }

  dismiss(): void {
    for (const { socket } of this.#open()) socket.close(4404, "The session was erased.");
  }

  #greet(watcher: Watcher, message: string | ArrayBuffer, table: Table): void {
    const tokenHash = watcher.attachment.greeting ? undefined : readGreeting(message);
    if (tokenHash === undefined) {
      watcher.socket.close(
        POLICY_VIOLATION,
        'This socket takes `ping`, and once {"token": "..."} or {}. Send moves over HTTP.',
      );
    } else if (tokenHash !== null && !table.grants.some((grant) => grant.tokenHash === tokenHash)) {
      watcher.socket.close(4401, "That token is not one of this session's.");
    } else {
      watcher.attachment.greeting = { tokenHash, told: "" };
    }
  }

  /**
   * A newcomer is never turned away, since it may be a player and can only say so once connected.
   * The client that has been silent longest is closed instead, one that only watches if there is any.
   */
  #makeRoom(watchers: Watcher[], table: Table): void {
    const onlookers = watchers.filter(
      ({ attachment }) => idsOf(table, attachment.greeting?.tokenHash).length === 0,
    );
    const candidates = onlookers.length > 0 ? onlookers : watchers;
    const quietest = candidates.reduce((a, b) => (b.attachment.heardAt < a.attachment.heardAt ? b : a));
    quietest.socket.close(
      TRY_AGAIN_LATER,
      `This session has its ${SOCKET_LIMIT} sockets. Poll it, or reconnect later.`,
    );
  }

  #open(): Watcher[] {
    return this.#ctx
      .getWebSockets()
      .map((socket) => this.#watcherAt(socket))
      .filter((watcher) => watcher.isOpen);
  }

  #watcherAt(socket: WebSocket): Watcher {
    const watcher = this.#known.get(socket) ?? new Watcher(socket);
    this.#known.set(socket, watcher);
    return watcher;
  }
}
