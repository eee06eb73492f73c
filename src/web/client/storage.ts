// Storage that may be refused: in a sandboxed frame, even naming `localStorage` throws.

type Area = "localStorage" | "sessionStorage";

interface Entry<T> {
  value: T;
  savedAt: number;
}

const PREFIX = "dicecup:";
/** Twice the usual life of a session. */
const KEEP_MS = 60 * 86_400_000;

export function load<T>(key: string, area: Area = "localStorage"): T | null {
  return readEntry<T>(PREFIX + key, area)?.value ?? null;
}

/** Says whether it was stored. */
export function save(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify({ value, savedAt: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function forgetOldEntries(): void {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      if ((readEntry(key, "localStorage")?.savedAt ?? 0) < Date.now() - KEEP_MS) localStorage.removeItem(key);
    }
  } catch {
    // Nothing was stored, so there is nothing to forget.
  }
}

function readEntry<T>(key: string, area: Area): Entry<T> | null {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}
