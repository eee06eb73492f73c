// Sends each version to the sockets. The runtime buffers without bound for a client that does not read,
// and cannot tell it from one that only never pings, so what a silent client is sent has a limit.

import type { SessionJson } from "../session/view";
import { TRY_AGAIN_LATER, type Watcher } from "./watcher";

/** The characters that silent clients are sent at full speed. Each of a session's sockets has an equal share. */
const SHARED_ALLOWANCE = 120_000_000;
/** Past its share a client gets only the newest session, this often. At twice its share it is closed. */
const SLOW_PACE_MS = 1000;

export class Pacer {
  /** Those on the slow pace, each with the newest session, which it has yet to get. */
  readonly #heldBack = new Map<Watcher, SessionJson>();
  #isTimerSet = false;

  send(watchers: Watcher[], session: SessionJson): void {
    const share = SHARED_ALLOWANCE / watchers.length;
    for (const watcher of watchers) {
      const { notes, socket } = watcher;
      this.#heldBack.delete(watcher);
      if (notes.unanswered > share) watcher.catchUpWithPings();
      if (notes.unanswered <= share) watcher.send(session(notes.origin));
      else if (notes.unanswered <= 2 * share) this.#holdBack(watcher, session);
      else
        socket.close(TRY_AGAIN_LATER, "Nothing was heard from you. Reconnect, and send `ping` now and then.");
    }
  }

  #holdBack(watcher: Watcher, session: SessionJson): void {
    this.#heldBack.set(watcher, session);
    if (this.#isTimerSet) return;
    this.#isTimerSet = true;
    setTimeout(() => {
      for (const [held, newest] of this.#heldBack) held.send(newest(held.notes.origin));
      this.#heldBack.clear();
      this.#isTimerSet = false;
    }, SLOW_PACE_MS);
  }
}
