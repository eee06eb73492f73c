// Where each <dice-game> keeps the way back to its game, and its height. It is the site's own storage for the tab, which
// works even where a browser gives other sites' frames none.

/** The page's path and query, the element's traits, and its order among elements that are alike. */
export type Slot = (string | number | null)[];

const taken = new Set<string>();
const keyOf = (slot: Slot) => `dicecup:${JSON.stringify(slot)}`;
const here = (rest: Slot): Slot => [location.pathname, location.search, ...rest];

/** An element that was moved gets its `former` slot back. */
export function takeSlot(traits: Slot, former: Slot | null): Slot {
  let slot = former;
  for (let order = 0; !slot || taken.has(keyOf(slot)); order++) slot = here([...traits, order]);
  taken.add(keyOf(slot));
  return slot;
}

export function freeSlot(slot: Slot): void {
  taken.delete(keyOf(slot));
}

export function heightSlot(slot: Slot): Slot {
  return [...slot, "height"];
}

export function readSlot(slot: Slot): string {
  try {
    return sessionStorage.getItem(keyOf(slot)) ?? "";
  } catch {
    return "";
  }
}

/** False where the storage is refused. */
export function writeSlot(slot: Slot, value: string): boolean {
  // A site may tidy its query after loading, and Back then comes to the new address.
  const slots = slot[0] === location.pathname ? [slot, here(slot.slice(2))] : [slot];
  try {
    for (const key of slots.map(keyOf)) {
      // Written even when it is empty, to learn whether it can be.
      sessionStorage.setItem(key, value);
      if (!value) sessionStorage.removeItem(key);
    }
    return true;
  } catch {
    return false;
  }
}
