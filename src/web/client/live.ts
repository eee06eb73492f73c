// Keeps a session up to date: over a socket where one can be had, and by polling while there is none.

import type { Session } from "../../api/types";
import { API } from "./api";

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6000;
const POLL_EVERY_MS = 3000;
const LONGEST_BACK_OFF_MS = 30_000;

interface Listener {
  onSession(session: Session): void;
  onErased(): void;
  poll(): void;
}

export class Live {
  readonly #url: string;
  readonly #listener: Listener;
  readonly #stopped = new AbortController();
  readonly #polling: number;
  #socket: WebSocket | null = null;
  #isHeard = false;
  #failures = 0;
  /** The one thing due next: a ping, giving up on an answer, or connecting again. */
  #timer = 0;

  constructor(sessionId: string, listener: Listener) {
    this.#url = `${location.protocol.replace("http", "ws")}//${location.host}${API}/sessions/${sessionId}/live`;
    this.#listener = listener;
    this.#polling = setInterval(() => this.#isHeard || document.hidden || listener.poll(), POLL_EVERY_MS);
    const { signal } = this.#stopped;
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("offline", () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.#connect();
  }

  stop(): void {
    this.#stopped.abort();
    clearInterval(this.#polling);
    this.#hangUp();
  }

  #connect(): void {
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      return;
    }
    this.#socket.onmessage = ({ data }) => {
      this.#isHeard = true;
      this.#failures = 0;
      this.#after(PING_EVERY_MS, () => this.#check());
      if (data !== "pong") this.#listener.onSession(JSON.parse(data));
    };
    this.#socket.onclose = ({ code }) => (code === 4404 ? this.#listener.onErased() : this.#retry());
  }

  /** A dead connection can look open for minutes, so only an answer counts. */
  #check(): void {
    if (!this.#socket) this.#connect();
    else if (this.#isHeard) {
      this.#socket.send("ping");
      this.#after(ANSWER_WITHIN_MS, () => this.#retry());
    }
  }

  #retry(): void {
    this.#hangUp();
    // With jitter, so that the sockets that a deploy drops do not all come back at once.
    const backOff = Math.min(500 * 2 ** this.#failures++, LONGEST_BACK_OFF_MS);
    this.#after(backOff * (0.5 + Math.random() / 2), () => this.#connect());
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#isHeard = false;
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
