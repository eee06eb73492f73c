// Who is at the table just now. It is worked out from the sockets, and never stored.

import { hashToken } from "../session/access";
import { seatsOf } from "../session/people";
import type { Table } from "../session/state";
import type { Watcher } from "./watcher";

/**
 * The page pings every 20 s, so a client counts as away once it has missed three pings. Nothing checks until
 * another client's ping wakes the object, so the others can see it up to 20 s later.
 */
const SILENT_AFTER_MS = 60_000;

/**
 * A client asks for presence with a greeting: `{"token": "..."}`, or `{}` if it only watches.
 * Gives the token's hash, null for a greeting without a token, and undefined if the message is no greeting.
 */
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

/** Sends who is online to each client that asked for presence, unless it already has that list. */
export function tellPresence(watchers: Watcher[], table: Table, now: number): void {
  const { grants } = table;
  const held = new Set(grants.map((grant) => grant.tokenHash));
  for (const watcher of watchers) {
    const { greeting } = watcher.attachment;
    // Forget a token that has lost its seat. If it takes another, its client must greet again on a new socket.
    if (greeting?.tokenHash && !held.has(greeting.tokenHash)) greeting.tokenHash = null;
  }
  const heard = watchers.filter(({ attachment }) => now - attachment.heardAt < SILENT_AFTER_MS);
  const present = new Set(heard.map(({ attachment }) => attachment.greeting?.tokenHash));
  const onlineIds = grants
    .flatMap((grant) => (present.has(grant.tokenHash) ? grant.ids : []))
    .sort((a, b) => a - b);
  const message = JSON.stringify({ online: seatsOf(table, onlineIds), onlineIds });
  for (const watcher of watchers) {
    const { greeting } = watcher.attachment;
    if (!greeting || greeting.told === message) continue;
    greeting.told = message;
    watcher.send(message);
  }
}
