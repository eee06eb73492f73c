import type { CapacityEnv } from "./capacity";
import type { CodeDirectory } from "./code-directory";
import type { GameSession } from "./game-session";

/** With the bindings that the command line adds. */
export interface LocalEnv extends CapacityEnv {
  SESSIONS: DurableObjectNamespace<GameSession>;
  CODES: DurableObjectNamespace<CodeDirectory>;
  /** A secret, so that only the command line can ask for a sweep. */
  SWEEP_URL: string;
}
