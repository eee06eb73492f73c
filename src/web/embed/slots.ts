// Where each <dice-game> keeps the way back to its game. It is the site's own storage for the tab, which
// works even where a browser gives other sites' frames none.

const taken = new Set<string>();

/** Elements that are alike are told apart by their order. One that was moved gets its `former` slot back. */
export function takeSlot(traits: (string | null)[], former: string): string {
  let slot = former;
  for (let order = 0; !slot || taken.has(slot); order++)
    slot = `dicecup:${JSON.stringify([location.pathname, location.search, ...traits, order])}`;
  taken.add(slot);
  return slot;
}

export function freeSlot(slot: string): void {
  taken.delete(slot);
}

export function readSlot(slot: string): string {
  try {
    return sessionStorage.getItem(slot) ?? "";
  } catch {
    return "";
  }
}

/** False where the storage is refused. */
export function writeSlot(slot: string, resumption: string): boolean {
  try {
    // Written even when it is empty, to learn whether it can be.
    sessionStorage.setItem(slot, resumption);
    if (!resumption) sessionStorage.removeItem(slot);
    return true;
  } catch {
    return false;
  }
}
