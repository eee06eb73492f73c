// What passes between <dice-game> and its frame. Sites use the element's events, not these.

import type { Session } from "../../api/types";

export type FrameMessage =
  { type: "dice-height"; height: number } | { type: "dice-round" | "dice-end"; session: Session };

export interface HostMessage {
  type: "dice-theme";
  theme: string | null;
}
