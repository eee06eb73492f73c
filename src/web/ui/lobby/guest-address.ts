// The address to which a page invites other devices.

import { useEffect, useState } from "preact/hooks";
import type { Index } from "../../../api/types";
import { isLoopback } from "../../../session/loopback";
import { get } from "../../client/api";
import { useGame } from "../game-context";

/** A laptop may change networks while its invitation is on the screen. */
const ASK_AGAIN_MS = 3000;

export interface GuestAddress {
  url: URL;
  /** Why no other device can open it. */
  obstacle: "offline" | "loopback" | null;
}

export function useGuestAddress(path: string): GuestAddress {
  const ownOrigin = new URL(location.href).origin;
  const isOnLoopback = isLoopback(ownOrigin);
  // Where the server's links agree with the address bar, there is nothing to ask.
  const isAgreed = useGame().match.session?.links.page.startsWith(`${ownOrigin}/`);
  const index = useIndex(isOnLoopback || !isAgreed, isOnLoopback);
  // Behind a proxy, the address bar may be right where the server's links are not.
  const url = new URL(path, (isOnLoopback ? index?.links.home : index?.publicUrl) ?? ownOrigin);
  if (!index || !isLoopback(url.origin)) return { url, obstacle: null };
  return { url, obstacle: index.isOffline ? "offline" : "loopback" };
}

/** The parts of an invitation share one request. */
let asking: Promise<Index> | null = null;

function fetchIndex(): Promise<Index> {
  asking ??= get<Index>("").finally(() => {
    asking = null;
  });
  return asking;
}

function useIndex(isWanted: boolean, mayChange: boolean): Index | null {
  const [index, setIndex] = useState<Index | null>(null);
  const isDue = isWanted && (mayChange || !index);
  useEffect(() => {
    if (!isDue) return;
    const ask = () => void fetchIndex().then(setIndex, console.warn);
    ask();
    const timer = setInterval(() => document.hidden || ask(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [isDue]);
  return index;
}
