// Stands in for workerd's alarms, which open every session that is due at the same moment. Memory is
// enough: each start runs every stored session's alarm, and one that has not expired sets its alarm again.

/** When each session or directory is next due. */
export const alarms = new Map<string, number>();

export function dueSessions(): string[] {
  const now = Date.now();
  const due: string[] = [];
  alarms.forEach((time, id) => {
    if (time <= now) due.push(id);
  });
  return due;
}

/** In place, because a Durable Object accepts only the runtime's own `ctx`. */
export function takeOverAlarm(ctx: DurableObjectState): void {
  const id = ctx.id.toString();
  ctx.storage.setAlarm = async (time) => void alarms.set(id, Number(time));
}
