// What passes between <dice-game> and its frame. Sites use the element's events, not these.

import type { Session } from "../../api/types";

export type FrameMessage =
  { type: "dice-height"; height: number } | { type: "dice-round" | "dice-end"; session: Session };

export type Look = Partial<Record<"theme" | "accent" | "felt", string | null>>;

/** The first one brings a port. Over that the frame sends the fragment that would resume its game, token included. */
export interface HostMessage extends Look {
  type: "dice-theme";
}
