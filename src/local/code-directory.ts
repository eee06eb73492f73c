import { CodeDirectory as DeployedDirectory } from "../worker";
import { takeOverAlarm } from "./alarms";
import { withinCapacity } from "./capacity";
import type { LocalEnv } from "./env";
import { closeIfUnused } from "./open-sessions";

export class CodeDirectory extends DeployedDirectory {
  readonly #sessions: LocalEnv["SESSIONS"];

  constructor(ctx: DurableObjectState, env: LocalEnv) {
    takeOverAlarm(ctx);
    super(ctx, withinCapacity(env));
    this.#sessions = env.SESSIONS;
  }

  /** RPC may not call `alarm` by that name. */
  ring(): Promise<void> {
    return this.alarm();
  }

  closeIfUnused(): void {
    closeIfUnused(this.ctx);
  }

  /** Closes the session again, as a sweep does, so that a backlog of codes takes no room from the players. */
  protected override async readSession(id: string) {
    const session = this.#sessions.get(this.#sessions.idFromString(id));
    try {
      return await session.readV2();
    } finally {
      await session.closeIfUnused().catch(() => {});
    }
  }
}
