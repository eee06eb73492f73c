// Storage that may be refused: in a sandboxed frame, even naming `localStorage` throws.

export type Area = "localStorage" | "sessionStorage";

interface Entry<T> {
  value: T;
  savedAt: number;
}

/** Each is followed by a session's id. */
export const KEYS = { access: "places:", fairnessLog: "witness:", game: "game:" };

const PREFIX = "dicecup:";
const SESSIONS_KEPT = 200;

export function load<T>(key: string, area: Area = "localStorage"): T | null {
  return readEntry<T>(key, area)?.value ?? null;
}

/** Each value, with the id in its key. */
export function loadAll<T>(prefix: string): [id: string, value: T][] {
  return keysIn("localStorage").flatMap((key) => {
    const value = key.startsWith(prefix) && load<T>(key);
    return value ? [[key.slice(prefix.length), value]] : [];
  });
}

export function save(key: string, value: unknown, area: Area = "localStorage"): void {
  const entry = JSON.stringify({ value, savedAt: Date.now() });
  attempt(area, (storage) => storage.setItem(PREFIX + key, entry));
}

export function remove(key: string, area: Area = "localStorage"): void {
  attempt(area, (storage) => storage.removeItem(PREFIX + key));
}

/** Keeps the most recent sessions. It goes by count and not by age, since the device's clock may be wrong. */
export function forgetOldEntries(): void {
  const entries = keysIn("localStorage")
    .filter((key) => key.includes(":"))
    .map((key) => ({ key, id: key.split(":")[1], savedAt: readEntry(key, "localStorage")?.savedAt ?? 0 }))
    .sort((a, b) => b.savedAt - a.savedAt);
  const kept = new Set([...new Set(entries.map(({ id }) => id))].slice(0, SESSIONS_KEPT));
  for (const { key, id } of entries) if (!kept.has(id)) remove(key, "localStorage");
}

function keysIn(area: Area): string[] {
  const keys = attempt(area, Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

function readEntry<T>(key: string, area: Area): Entry<T> | null {
  return attempt(area, (storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null"));
}

/** Null where it failed. */
function attempt<T>(area: Area, use: (storage: Storage) => T): T | null {
  try {
    return use(window[area]);
  } catch {
    return null;
  }
}
