// Which directory keeps which code.

/** Changing these would lose the codes that are stored. */
export const DIRECTORY_NAMES = ["0", "1", "2", "3"];

/** What the others may ask of a `CodeDirectory`. */
export interface Directory {
  find(hash: string): Promise<string | null>;
  point(hash: string, session: string, place: number): Promise<boolean>;
}

export interface Directories {
  get(id: DurableObjectId): Directory;
  idFromName(name: string): DurableObjectId;
}

export function directoryFor(directories: Directories, codeHash: string): Directory {
  const index = Number.parseInt(codeHash.slice(0, 2), 16) % DIRECTORY_NAMES.length;
  return directoryNamed(directories, String(index));
}

export function directoryNamed(directories: Directories, name: string): Directory {
  return directories.get(directories.idFromName(name));
}
