// Estimates which sessions workerd holds open from their calls and sockets, since it has no API for that.
// Time is counted in ticks from the command line, since a Worker has no monotonic clock.

/** After a call, workerd keeps its object for 10 seconds and its connection for 15. The first tick may come at once. */
const IDLE_TICKS = 17;
/** A call is never seen to end if its client hangs up. */
const ABANDONED_TICKS = 60;
/** A session's share of the descriptors has room for this many players. See `cli/capacity.ts`. */
const SOCKETS_PER_SESSION = 3;

interface Use {
  quietTicks: number;
  calls: number;
  sockets: number;
}

const uses = new Map<string, Use>();
/** The sockets beyond their sessions' shares. */
let extraSockets = 0;

/** `callsBegun` is 1 as a call begins, and -1 as it ends. */
export function noteUse(id: string, callsBegun = 0): Use {
  const use = uses.get(id) ?? { quietTicks: 0, calls: 0, sockets: 0 };
  use.quietTicks = 0;
  use.calls = Math.max(0, use.calls + callsBegun);
  uses.set(id, use);
  return use;
}

/** A session with a socket counts as open even while it sleeps, since a ping wakes it and cannot be refused. */
export function noteSockets(id: string, sockets: number): void {
  if (sockets === (uses.get(id)?.sockets ?? 0)) return;
  const use = noteUse(id);
  extraSockets += beyondShare(sockets) - beyondShare(use.sockets);
  use.sockets = sockets;
}

function beyondShare(sockets: number): number {
  return Math.max(0, sockets - SOCKETS_PER_SESSION);
}

export function isOpen(id: string): boolean {
  return uses.has(id);
}

/** The open sessions, with every three extra sockets counted as one more. */
export function countOpen(): number {
  return uses.size + extraSockets / SOCKETS_PER_SESSION;
}

/** A full server still has room for the sockets within a session's share. */
export function hasRoomForSocket(id: string, capacity: number): boolean {
  return (uses.get(id)?.sockets ?? 0) < SOCKETS_PER_SESSION || countOpen() < capacity;
}

/** Makes room again. Ticks are about a second apart, or more. */
export async function tick(): Promise<void> {
  // An overloaded workerd runs no timer for many seconds, and so closes nothing. Waiting for a timer
  // of our own makes sure that its timers have run too.
  await scheduler.wait(1);
  for (const [id, use] of uses) {
    if (use.sockets > 0) continue;
    use.quietTicks++;
    if (use.quietTicks >= (use.calls > 0 ? ABANDONED_TICKS : IDLE_TICKS)) uses.delete(id);
  }
}
