// workerd dies if it has no file descriptor left when a client connects, so sessions get only a share.

/** An open session holds three. The other two are left for connections. */
const DESCRIPTORS_PER_SESSION = 5;
/** What workerd and the sweep hold, and three for each of the four directories of codes. */
const RESERVED = 64 + 12;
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
  return Math.max(1, Math.floor((limit - RESERVED) / DESCRIPTORS_PER_SESSION));
}

export function warnIfLow(limit: number): void {
  if (limit >= LOW_LIMIT) return;
  console.error(
    `dicecup: The limit of ${limit} open files lets ${sessionCapacity(limit)} sessions be in use at once, and others get 503. Raise it to 8192 or more (ulimit -n).`,
  );
}
