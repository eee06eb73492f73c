// Keeps a session up to date: over a socket where one can be had, and by polling while there is none.

import type { Session } from "../../api/types";
import { API_PATH } from "../../session/paths";
import type { MatchEvent } from "../match/events";
import { type ApiError, get } from "./api";

const PING_EVERY_MS = 20_000;
/** The server slows down for a socket that it does not hear from, so a busy one pings sooner. */
const PING_EVERY_CHARACTERS = 500_000;
const ANSWER_WITHIN_MS = 6000;
const POLL_EVERY_MS = 3000;
const LONGEST_BACK_OFF_MS = 30_000;
/** A socket that lasted this long did work, so the back-off starts over, unless the server asked for a wait. */
const WORKED_AFTER_MS = 1000;
const WAIT_CODES = [1008, 1013];

/** The message that asks for presence. Null: do not ask. */
export type Greeting = { token?: string } | null;

export class Live {
  readonly #path: string;
  readonly #tell: (event: MatchEvent) => void;
  readonly #closed = new AbortController();
  #greeting: Greeting;
  #socket: WebSocket | null = null;
  /** When the socket first brought a message, or 0. */
  #heardAt = 0;
  /** True while a `Retry-After` runs. */
  #isPaused = false;
  #failures = 0;
  #sincePing = 0;
  /** The timer for whatever is due next: a ping, giving up on an answer, or connecting again. */
  #timer = 0;

  constructor(sessionId: string, greeting: Greeting, tell: (event: MatchEvent) => void) {
    this.#path = `/sessions/${sessionId}`;
    this.#greeting = greeting;
    const { signal } = this.#closed;
    this.#tell = (event) => signal.aborted || tell(event);
    const pollIfNeeded = () => this.#heardAt || this.#isPaused || document.hidden || this.poll();
    const polling = setInterval(pollIfNeeded, POLL_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(polling));
    for (const type of ["online", "offline", "pageshow"])
      addEventListener(type, () => this.#check(), { signal });
    // A page that the browser keeps for Back would otherwise seem to be here still.
    addEventListener("pagehide", () => this.#hangUp(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.#connect();
  }

  close(): void {
    this.#closed.abort();
    this.#hangUp();
  }

  poll(): void {
    get<Session>(this.#path).then(
      (session) => {
        if (this.#isPaused) this.#connect();
        this.#tell({ type: "heard", session });
      },
      (failure: ApiError) => {
        if (failure.code === "not-found") return this.#tell({ type: "erased" });
        if (this.#heardAt) return;
        if (failure.waitMs) this.#pause(failure.waitMs);
        this.#tell({ type: "poll-failed", failure });
      },
    );
  }

  #pause(ms: number): void {
    this.#hangUp();
    this.#isPaused = true;
    this.#after(ms, () => this.#connect());
  }

  #connect(): void {
    if (this.#closed.signal.aborted) return;
    this.#isPaused = false;
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
    try {
      this.#socket = new WebSocket(
        `${location.protocol.replace("http", "ws")}//${location.host}${API_PATH}${this.#path}/live`,
      );
    } catch {
      return;
    }
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = ({ code }) => {
      if (code === 4401) this.#greeting = {};
      const hasWorked = this.#heardAt && Date.now() - this.#heardAt >= WORKED_AFTER_MS;
      if (hasWorked && !WAIT_CODES.includes(code)) this.#failures = 0;
      if (code === 4404) this.#tell({ type: "erased" });
      else this.#retry();
    };
  }

  #receive(data: string): void {
    const isFirst = !this.#heardAt;
    this.#heardAt ||= Date.now();
    if (isFirst && this.#greeting) this.#socket?.send(JSON.stringify(this.#greeting));
    // Pushes do not put off a ping: the server knows by pings alone that this browser is here.
    if (isFirst || data === "pong") this.#after(PING_EVERY_MS, () => this.#check());
    if (data === "pong") this.#failures = 0;
    this.#sincePing += data.length;
    if (this.#sincePing > PING_EVERY_CHARACTERS) this.#check();

    const message: Session | { onlineIds: number[] } | undefined =
      data === "pong" ? undefined : JSON.parse(data);
    if (message && "onlineIds" in message) this.#tell({ type: "got-presence", onlineIds: message.onlineIds });
    else this.#tell({ type: "heard", session: message });
  }

  /** A dead connection can look open for minutes, so only an answer counts. */
  #check(): void {
    if (!this.#socket) this.#connect();
    else if (this.#heardAt) {
      this.#sincePing = 0;
      this.#socket.send("ping");
      this.#after(ANSWER_WITHIN_MS, () => this.#retry());
    }
  }

  #retry(): void {
    this.#hangUp();
    this.#tell({ type: "got-presence", onlineIds: null });
    // With jitter, so that the sockets that a deploy drops do not all come back at once.
    const backOff = Math.min(500 * 2 ** this.#failures++, LONGEST_BACK_OFF_MS);
    this.#after(backOff * (0.5 + Math.random() / 2), () => this.#connect());
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#heardAt = 0;
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
