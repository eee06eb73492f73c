// Keeps a session up to date: over a socket where one can be had, and by polling while there is none.

import type { Session } from "../../api/types";
import { API, type ApiError, get } from "./api";

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6000;
const POLL_EVERY_MS = 3000;
const LONGEST_BACK_OFF_MS = 30_000;

interface Listener {
  /** Null for an answer that brings no news. */
  onHeard(session: Session | null): void;
  onCutOff(): void;
  onErased(): void;
}

export class Live {
  readonly #path: string;
  readonly #listener: Listener;
  #socket: WebSocket | null = null;
  #isHeard = false;
  #failures = 0;
  /** The one thing due next: a ping, giving up on an answer, or connecting again. */
  #timer = 0;

  /** Runs until `signal` is aborted. */
  constructor(sessionId: string, signal: AbortSignal, listener: Listener) {
    this.#path = `/sessions/${sessionId}`;
    this.#listener = listener;
    const polling = setInterval(() => this.#isHeard || document.hidden || this.#poll(), POLL_EVERY_MS);
    signal.addEventListener("abort", () => {
      clearInterval(polling);
      this.#hangUp();
    });
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("offline", () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.#connect();
  }

  #poll(): void {
    const { onHeard, onCutOff, onErased } = this.#listener;
    get<Session>(this.#path).then(onHeard, ({ code }: ApiError) => {
      if (code === "not-found") onErased();
      else if (!this.#isHeard) onCutOff();
    });
  }

  #connect(): void {
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
    try {
      this.#socket = new WebSocket(
        `${location.protocol.replace("http", "ws")}//${location.host}${API}${this.#path}/live`,
      );
    } catch {
      return;
    }
    this.#socket.onmessage = ({ data }) => {
      this.#isHeard = true;
      this.#failures = 0;
      this.#after(PING_EVERY_MS, () => this.#check());
      this.#listener.onHeard(data === "pong" ? null : JSON.parse(data));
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
