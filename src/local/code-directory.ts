import { CodeDirectory as DeployedDirectory } from "../worker";
import { takeOverAlarm } from "./alarms";
import { type CapacityEnv, withinCapacity } from "./capacity";
import type { GameSession } from "./game-session";

type Sessions = DurableObjectNamespace<GameSession>;

export class CodeDirectory extends DeployedDirectory {
  readonly #sessions: Sessions;

  constructor(ctx: DurableObjectState, env: Omit<CapacityEnv, "SESSIONS"> & { SESSIONS: Sessions }) {
    takeOverAlarm(ctx);
    super(ctx, withinCapacity(env));
    this.#sessions = env.SESSIONS;
  }

  /** RPC may not call `alarm` by that name. */
  runAlarm(): Promise<void> {
    return this.alarm();
  }

  /** Closes the session again, as a sweep does, so that a backlog of codes takes no room from the players. */
  protected override async readSession(id: string) {
    const session = this.#sessions.get(this.#sessions.idFromString(id));
    try {
      return await session.readV6();
    } finally {
      await session.closeIfUnused().catch(() => {});
    }
  }
}
