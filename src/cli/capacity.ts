// workerd dies if it has no file descriptor left when a client connects, so games get only a share.

/** The session's database, and its two helper files. */
const DESCRIPTORS_PER_SESSION = 3;
/** A socket and a kept connection, which hold two each. */
const DESCRIPTORS_PER_PLAYER = 4;
/** Each open session has room for this many. `local/open-sessions.ts` counts a larger table as more games. */
const PLAYERS_PER_GAME = 3;
const DESCRIPTORS_PER_GAME = DESCRIPTORS_PER_SESSION + PLAYERS_PER_GAME * DESCRIPTORS_PER_PLAYER;
/** What workerd itself, the sweep and the directories of codes hold. */
const RESERVED = 64;
/** The rest is for pages that are loading, and for the connections of those who are refused. */
const SHARE_FOR_GAMES = 0.75;
const LOW_LIMIT = 4096;

interface Report {
  userLimits?: { open_files: { soft: number | "unlimited" } };
}

/** Node has raised its soft limit as far as it may, and workerd inherits that. Windows has none. */
export function openFileLimit(): number {
  const limit = (process.report.getReport() as Report).userLimits?.open_files.soft;
  return typeof limit === "number" ? limit : Number.MAX_SAFE_INTEGER;
}

export function sessionCapacity(limit: number): number {
  return Math.max(1, Math.floor(((limit - RESERVED) * SHARE_FOR_GAMES) / DESCRIPTORS_PER_GAME));
}

export function warnIfLow(limit: number): void {
  if (limit >= LOW_LIMIT) return;
  console.error(
    `dicecup: The limit of ${limit} open files lets ${sessionCapacity(limit)} games be in play at once, and others get 503. Raise it to 8192 or more (ulimit -n).`,
  );
}
