// The folder in which workerd keeps a file for each session, or for each directory of codes. Call these only while it is not running.

import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

/** One page, which has no room for a table. */
const EMPTY_DATABASE_BYTES = 4096;

/** Leaves out the empty files of erased sessions. */
export function storedSessionIds(folder: string): string[] {
  const sizeOf = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => name.match(/^[0-9a-f]{64}(?=\.sqlite$)/) ?? [])
    .filter((id) => sizeOf(`${id}.sqlite`) > EMPTY_DATABASE_BYTES || sizeOf(`${id}.sqlite-wal`) > 0);
}

/** An earlier release left its alarms to workerd, which would run all the overdue ones as it starts. */
export function dropWorkerdAlarms(folder: string): void {
  for (const suffix of ["", "-wal", "-shm"]) {
    rmSync(join(folder, `metadata.sqlite${suffix}`), { force: true });
  }
}
