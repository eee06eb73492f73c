import { hasEnded } from "../../../session/status";
import { hasOpenSeat, isSending, seatsInPlay } from "../../match/read";
import type { Match } from "../../match/state";

/** Where this browser stands in the game. It decides the prompt and the controls. */
export type Phase =
  | "ready"
  | "replaying"
  /** It has a link that can seat it. */
  | "invited"
  /** It has a link to a seat that is somebody's. */
  | "offered"
  | "waiting"
  | "playing"
  | "watching"
  | "ended";

export function phaseOf(match: Match): Phase {
  const { session, pass, offer, lobby, outgoing } = match;
  if (!session) return "ready";
  // A push may show our own seat as taken before the reply says that it is ours.
  const type = outgoing?.request.type;
  if (isSending(match) && (type === "join" || type === "take-seat")) return "invited";
  if (hasEnded(session)) return "ended";
  if (offer) return hasOpenSeat(session, offer) ? "invited" : "offered";
  const takesPart = seatsInPlay(match).length > 0 || pass?.isHost;
  if (session.status === "waiting") return takesPart ? "waiting" : lobby ? "invited" : "watching";
  return takesPart ? "playing" : "watching";
}

/** Where a seat may have been given by invitation, its link is in other hands too, and its reader may be anyone. */
export function isOfferPrivate({ session, offer }: Match): boolean {
  const others = session?.players.filter(
    ({ kind, seat }) => kind !== "computer" && !offer?.seats.includes(seat),
  );
  return session?.maxPlayers !== null || others?.length === 0;
}
