// Who is at the table just now. It is worked out from the sockets, and never stored.

import { hashToken } from "../session/access";
import type { Grant } from "../session/state";
import type { Watcher } from "./watcher";

/** Three of the page's pings. With one more for someone else's ping to wake the object, it shows within 90 s. */
const SILENT_AFTER_MS = 60_000;

/** The hash of the token in a client's one message, or null for a watcher's. Undefined for any other message. */
export function readGreeting(message: string | ArrayBuffer): string | null | undefined {
  if (typeof message !== "string" || !/^\s*\{/.test(message)) return undefined;
  try {
    const { token = null, ...rest } = JSON.parse(message);
    if (Object.keys(rest).length > 0) return undefined;
    if (token === null) return null;
    return typeof token === "string" ? hashToken(token) : undefined;
  } catch {
    return undefined;
  }
}

export function seatsOf({ notes }: Watcher, grants: Grant[]): number[] {
  return grants.find((grant) => grant.tokenHash === notes.greeting?.tokenHash)?.seats ?? [];
}

/** Sends the seats that are online to each client that asked for them and has other ones. */
export function tellPresence(watchers: Watcher[], grants: Grant[], now: number): void {
  const held = new Set(grants.map((grant) => grant.tokenHash));
  for (const watcher of watchers) {
    const { greeting } = watcher.notes;
    // For good: the same token may take another seat, and that needs a greeting of its own.
    if (greeting?.tokenHash && !held.has(greeting.tokenHash)) greeting.tokenHash = null;
  }
  const heard = watchers.filter(({ notes }) => now - notes.heardAt < SILENT_AFTER_MS);
  const present = new Set(heard.map(({ notes }) => notes.greeting?.tokenHash));
  const online = grants
    .flatMap((grant) => (present.has(grant.tokenHash) ? grant.seats : []))
    .sort((a, b) => a - b);
  const message = JSON.stringify({ online });
  for (const watcher of watchers) {
    const { greeting } = watcher.notes;
    if (!greeting || greeting.told === message) continue;
    greeting.told = message;
    watcher.send(message);
  }
}
