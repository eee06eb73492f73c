import type { CapacityEnv } from "./capacity";
import type { CodeDirectory } from "./code-directory";
import type { GameSession } from "./game-session";
import type { Allowance } from "./limiter";

/** The bindings that the build and the command line give. */
export interface LocalEnv extends CapacityEnv {
  SESSIONS: DurableObjectNamespace<GameSession>;
  CODES: DurableObjectNamespace<CodeDirectory>;
  /** The folder public/. */
  FILES: Fetcher;
  /** The files that may be served from it, each with its ETag. */
  ETAGS: Record<string, string>;
  /** The patterns of the paths that go to the routes, and not straight to the files. */
  WORKER_ROUTES: string[];
  /** By the name that each has in wrangler.toml. */
  RATE_LIMITS: Record<string, Allowance>;
  TRUSTED_PROXIES: string[];
  /** Whether the server listens on every address of its machine. */
  IS_ON_EVERY_ADDRESS: boolean;
  /** A secret, so that only the command line can ask for a sweep. */
  SWEEP_PATH: string;
}
