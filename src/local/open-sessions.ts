// The sessions whose files workerd holds open. It does not tell, so this goes by their calls.

/** workerd closes an object 10 seconds after its last call has ended. */
const IDLE_MS = 10_500;
/** A call is never seen to end if its client hangs up. */
const ABANDONED_MS = 60_000;

interface Use {
  at: number;
  calls: number;
}

const uses = new Map<string, Use>();

/** `callsBegun` is 1 as a call begins, and -1 as it ends. */
export function noteUse(id: string, callsBegun = 0): void {
  const calls = Math.max(0, (uses.get(id)?.calls ?? 0) + callsBegun);
  uses.set(id, { at: Date.now(), calls });
}

export function isOpen(id: string): boolean {
  return uses.has(id);
}

export function countOpen(): number {
  return uses.size;
}

/** Makes room again. Each sweep calls this. */
export async function forgetClosed(): Promise<void> {
  const now = Date.now();
  // An overloaded workerd runs no timer for many seconds, and so closes nothing. Once ours has run, so have its.
  await scheduler.wait(1);
  for (const [id, { at, calls }] of uses) {
    if (now - at > (calls > 0 ? ABANDONED_MS : IDLE_MS)) uses.delete(id);
  }
}

/** Frees an object's files now and not in 10 seconds, unless that would cut somebody off. Closing fails the call. */
export function closeIfUnused(ctx: DurableObjectState): void {
  const id = ctx.id.toString();
  if (isOpen(id) || ctx.getWebSockets().length > 0) noteUse(id);
  else ctx.abort("Closed after a sweep");
}
