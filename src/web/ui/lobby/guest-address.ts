import { useEffect, useState } from "preact/hooks";
import type { Index } from "../../../api/types";
import { isLoopback } from "../../../session/loopback";
import { get } from "../../client/api";

let home: Promise<string> | undefined;

/** A path's address for other devices. On a loopback address, the server is asked whether it has a better one. */
export function useGuestAddress(path: string): { url: URL; isLocal: boolean } {
  const [told, setTold] = useState("");
  useEffect(() => {
    if (!isLoopback(new URL(location.href).origin)) return;
    home ??= get<Index>("").then(({ links }) => links.home);
    home.then(setTold, () => {
      home = undefined;
    });
  }, []);
  const url = new URL(path, told || location.href);
  return { url, isLocal: told !== "" && isLoopback(url.origin) };
}
