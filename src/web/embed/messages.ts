// What passes between <dice-game> and its frame. Sites use the element's events, not these.

import type { Session } from "../../api/types";
import { hasEnded } from "../../session/status";

export type GameEvent = "dice-round" | "dice-end";

/** `dice-open` has the first state of each game that the frame shows. */
export type FrameMessage =
  { type: "dice-height"; height: number } | { type: GameEvent | "dice-open"; session: Session };

export type Look = Partial<Record<"theme" | "accent" | "felt", string | null>>;

/**
 * The first one brings a port. Over that the frame sends the fragment that would resume its game, token
 * included, or null while it has nothing to say of that.
 */
export interface HostMessage extends Look {
  type: "dice-theme";
}

export function eventsBetween(before: Session | null, after: Session): GameEvent[] {
  const events: GameEvent[] = after.roundsPlayed > (before?.roundsPlayed ?? 0) ? ["dice-round"] : [];
  return hasEnded(after) && !(before && hasEnded(before)) ? [...events, "dice-end"] : events;
}
