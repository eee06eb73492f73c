// Which directory keeps which code.

import type { CodeDirectory } from "./code-directory";

/** Changing these would lose the codes that are stored. */
export const DIRECTORY_NAMES = ["0", "1", "2", "3"];

export type Directories = Pick<DurableObjectNamespace<CodeDirectory>, "get" | "idFromName">;

export function directoryFor(directories: Directories, codeHash: string): DurableObjectStub<CodeDirectory> {
  const index = Number.parseInt(codeHash.slice(0, 2), 16) % DIRECTORY_NAMES.length;
  return directories.get(directories.idFromName(String(index)));
}
