// The embedded page's side of the talk with the site around it.

import type { Session } from "../../api/types";
import { isOver } from "../client/status";
import type { FrameMessage, HostMessage } from "./messages";

export function serveHost(theme: string | undefined): void {
  setTheme(theme);
  addEventListener("message", ({ source, data }: MessageEvent<HostMessage | null>) => {
    if (source === parent && data?.type === "dice-theme") setTheme(data.theme);
  });
  const reportHeight = () =>
    tell({ type: "dice-height", height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(reportHeight).observe(document.body);
}

export function reportProgress(session: Session, before: Session | null): void {
  if (session.roundsPlayed > (before?.roundsPlayed ?? 0)) tell({ type: "dice-round", session });
  if (isOver(session) && !(before && isOver(before))) tell({ type: "dice-end", session });
}

function setTheme(theme: string | null | undefined): void {
  document.documentElement.dataset.theme = theme?.trim().toLowerCase() ?? "";
}

/** Any site may embed a game, and a Session holds no secret, so any origin may hear. */
function tell(message: FrameMessage): void {
  parent.postMessage(message, "*");
}
