import type { Match } from "../client/match";
import { isOver } from "../client/status";
import type { Mode } from "./setup";

/** Where this browser stands in the game. It decides the prompt and the controls. */
export type Phase =
  | "ready"
  | "ready-to-invite"
  | "ready-to-simulate"
  | "replaying"
  | "invited"
  | "offered"
  | "inviting"
  | "playing"
  | "watching"
  | "ended";

export function phaseOf(match: Match, mode: Mode): Phase {
  const { session, pass, yourSeats } = match;
  if (!session) {
    if (mode === "invite") return "ready-to-invite";
    return mode === "simulation" ? "ready-to-simulate" : "ready";
  }
  if (match.isOnlyWatching || match.isSeatOpen) {
    if (isOver(session)) return "ended";
    return match.isOnlyWatching ? "watching" : "invited";
  }
  if (pass && pass.seats.length > 0 && !pass.isClaimed) return "offered";
  if (isOver(session)) return "ended";
  if (yourSeats.length === 0) return "watching";
  return session.status === "waiting" ? "inviting" : "playing";
}
