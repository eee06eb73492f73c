// The data folder, in which workerd keeps a file for each session and each directory of codes.
// Call these only while it is locked, and workerd is not running.

import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

const NAMESPACES = ["sessions/dicecup-GameSession", "sessions/dicecup-CodeDirectory"];

/** One page, which has no room for a table. */
const EMPTY_DATABASE_BYTES = 4096;

/** Leaves out the empty files of erased sessions. */
export function storedObjectIds(data: string): string[] {
  return NAMESPACES.flatMap((namespace) => {
    const folder = join(data, namespace);
    const sizeOf = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
    return (existsSync(folder) ? readdirSync(folder) : [])
      .flatMap((name) => name.match(/^[0-9a-f]{64}(?=\.sqlite$)/) ?? [])
      .filter((id) => sizeOf(`${id}.sqlite`) > EMPTY_DATABASE_BYTES || sizeOf(`${id}.sqlite-wal`) > 0);
  });
}

/** An older folder may hold Miniflare's temporary files, and alarms that workerd would run all at once as it starts. */
export function clearLeftovers(data: string): void {
  const alarms = NAMESPACES.flatMap((namespace) =>
    ["", "-wal", "-shm"].map((suffix) => `${namespace}/metadata.sqlite${suffix}`),
  );
  for (const path of ["miniflare-tmp", ...alarms]) rmSync(join(data, path), { recursive: true, force: true });
}
