import type { Match } from "../client/match";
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

export function phaseOf({ session, pass, yourSeats }: Match, mode: Mode): Phase {
  if (!session) {
    if (mode === "invite") return "ready-to-invite";
    return mode === "simulation" ? "ready-to-simulate" : "ready";
  }
  const seats = pass?.seats ?? [];
  const isSeatOpen = seats.some((seat) => session.players[seat]?.kind === "open");
  const isOver = session.status === "finished" || session.status === "abandoned";
  if (isSeatOpen) return isOver ? "ended" : "invited";
  if (seats.length > 0 && !pass?.isClaimed) return "offered";
  if (isOver) return "ended";
  if (yourSeats.length === 0) return "watching";
  return session.status === "waiting" ? "inviting" : "playing";
}
