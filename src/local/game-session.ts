import { GameSession as DeployedSession } from "../worker";
import { alarms } from "./alarms";
import { type CapacityEnv, withinCapacity } from "./capacity";
import { isOpen, noteUse } from "./open-sessions";

export class GameSession extends DeployedSession {
  constructor(ctx: DurableObjectState, env: CapacityEnv) {
    const id = ctx.id.toString();
    // In place, because the base class accepts only the runtime's own `ctx`.
    ctx.storage.setAlarm = async (time) => void alarms.set(id, Number(time));
    // A socket wakes its object without going through `SESSIONS.get`.
    if (ctx.getWebSockets().length > 0) noteUse(id);
    super(ctx, withinCapacity(env));
  }

  /** RPC may not call `alarm` by that name. */
  ring(): Promise<void> {
    return this.alarm();
  }

  /** Frees the files now and not in 10 seconds, unless that would cut somebody off. Closing fails this call. */
  closeIfUnused(): void {
    const id = this.ctx.id.toString();
    if (isOpen(id) || this.ctx.getWebSockets().length > 0) noteUse(id);
    else this.ctx.abort("Closed after a sweep");
  }
}
