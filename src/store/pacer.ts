// Sends each version to the sockets. The runtime buffers without bound for a client that has stopped
// reading. Such a client looks the same as one that reads but never pings, so both are sent a limited amount.

import type { SessionJson } from "../session/view";
import { TRY_AGAIN_LATER, type Watcher } from "./watcher";

/** How many characters silent clients get at full speed, shared equally among a session's sockets. */
const SHARED_ALLOWANCE = 120_000_000;
/**
 * Past its share a client gets only the newest session, this often. At twice its share it is closed.
 * In a crowd a share is less than a page gets between pings, so closing at once would drop good pages.
 */
const SLOW_PACE_MS = 1000;

export class Pacer {
  /** The throttled clients, each with the newest session that is waiting to be sent to it. */
  readonly #heldBack = new Map<Watcher, SessionJson>();
  #isTimerSet = false;

  send(watchers: Watcher[], session: SessionJson): void {
    const share = SHARED_ALLOWANCE / watchers.length;
    for (const watcher of watchers) {
      const { attachment, socket } = watcher;
      this.#heldBack.delete(watcher);
      if (attachment.unanswered <= share) watcher.send(session(attachment.origin));
      else if (attachment.unanswered <= 2 * share) this.#holdBack(watcher, session);
      else
        socket.close(TRY_AGAIN_LATER, "Nothing was heard from you. Reconnect, and send `ping` now and then.");
    }
  }

  #holdBack(watcher: Watcher, session: SessionJson): void {
    this.#heldBack.set(watcher, session);
    if (this.#isTimerSet) return;
    this.#isTimerSet = true;
    setTimeout(() => {
      for (const [held, newest] of this.#heldBack) held.send(newest(held.attachment.origin));
      this.#heldBack.clear();
      this.#isTimerSet = false;
    }, SLOW_PACE_MS);
  }
}
