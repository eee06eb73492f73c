import { GameSession as DeployedSession } from "../worker";
import { takeOverAlarm } from "./alarms";
import { type CapacityEnv, withinCapacity } from "./capacity";
import { closeIfUnused, noteUse } from "./open-sessions";

export class GameSession extends DeployedSession {
  constructor(ctx: DurableObjectState, env: CapacityEnv) {
    takeOverAlarm(ctx);
    // A socket wakes its object without going through `SESSIONS.get`.
    if (ctx.getWebSockets().length > 0) noteUse(ctx.id.toString());
    super(ctx, withinCapacity(env));
  }

  /** RPC may not call `alarm` by that name. */
  ring(): Promise<void> {
    return this.alarm();
  }

  closeIfUnused(): void {
    closeIfUnused(this.ctx);
  }
}
