// The embedded page's side of the talk with the site around it.

import type { Session } from "../../api/types";
import { hasEnded } from "../../session/status";
import { setLook } from "./look";
import type { FrameMessage, HostMessage } from "./messages";

let element: MessagePort | undefined;
let resumption = "";

export function serveHost(): void {
  setLook(Object.fromEntries(new URLSearchParams(location.search)));
  addEventListener("message", ({ source, data, ports }: MessageEvent<HostMessage | null>) => {
    if (source !== parent || data?.type !== "dice-theme") return;
    setLook(data);
    element ??= ports[0];
    if (resumption) element?.postMessage(resumption);
  });
  const reportHeight = () =>
    tell({ type: "dice-height", height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(reportHeight).observe(document.body);
}

export function reportProgress(session: Session, before: Session | null): void {
  if (session.roundsPlayed > (before?.roundsPlayed ?? 0)) tell({ type: "dice-round", session });
  if (hasEnded(session) && !(before && hasEnded(before))) tell({ type: "dice-end", session });
}

/** Moving the element loads its frame again, so the element is told how to get back to this game. */
export function noteResumption(fields: Record<string, string | null | undefined> | null): void {
  const given = Object.entries(fields ?? {}).flatMap(([name, value]) => (value ? [[name, value]] : []));
  resumption = new URLSearchParams(given).toString();
  element?.postMessage(resumption);
}

/** Loads the page again, at the same game. Only a frame needs its fragment for that. */
export function reloadInPlace(): void {
  if (resumption) history.replaceState(null, "", `#${resumption}`);
  location.reload();
}

/** Any site may embed a game, and a Session holds no secret, so any origin may hear. */
function tell(message: FrameMessage): void {
  parent.postMessage(message, "*");
}
