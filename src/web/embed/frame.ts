// The messages that the embedded page exchanges with the site around it.

import type { Session } from "../../api/types";
import { setLook } from "./look";
import { eventsBetween, type FrameMessage, type HostMessage } from "./messages";

let element: MessagePort | undefined;
let resumption: string | null = null;

export function serveHost(): void {
  document.documentElement.classList.add("framed");
  setLook(Object.fromEntries(new URLSearchParams(location.search)));
  addEventListener("message", ({ source, data, ports }: MessageEvent<HostMessage | null>) => {
    if (source !== parent || data?.type !== "dice-theme") return;
    setLook(data);
    element ??= ports[0];
    element?.postMessage(resumption);
  });
  new ResizeObserver(reportHeight).observe(document.body);
}

function reportHeight(): void {
  // A game that is being opened keeps the room that it has, or the site's text would leap up and back.
  if (document.querySelector(".opening")) return;
  tell({ type: "dice-height", height: Math.ceil(document.body.getBoundingClientRect().height) });
}

/** What happened before a game was opened is no event, but all that a new game begins with is. */
export function reportProgress(session: Session, before: Session | null, isNew: boolean): void {
  if (!before) tell({ type: "dice-open", session });
  if (before || isNew) for (const type of eventsBetween(before, session)) tell({ type, session });
}

/** A move or a reload gives the element a new frame, so it is told how to get back to this game. */
export function noteResumption(fragment: string): void {
  resumption = fragment;
  element?.postMessage(resumption);
}

/** Any site may embed a game, and a Session holds no secret, so any origin may hear. */
function tell(message: FrameMessage): void {
  parent.postMessage(message, "*");
}
