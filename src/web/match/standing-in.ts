// Playing the turns of those who have gone. A host asks for that once, and their page then keeps it up.

import type { Session } from "../../api/types";
import { seatsOf } from "../../session/people";
import { presentOf } from "../../session/seats";
import { turnOfSeat } from "../../session/turn";
import { comingTurn } from "./fairness-log";
import { awaySeats } from "./presence";
import { isAllowed, phaseOf, seatToMove } from "./read";
import { send } from "./sending";
import type { Match } from "./state";
import { hasElapsed } from "./timers";

export function standIn(match: Match, entropy: string): Match {
  const { session } = match;
  if (!session?.next) return match;
  const { round, waitingFor } = session.next;
  // Without a seat, the server plays for everybody who is awaited.
  const seat = waitingFor.length === 1 ? waitingFor[0] : undefined;
  return send(match, { type: "stand-in", round, seat, turn: comingTurn(session), entropy });
}

function hostsGameInPlay(match: Match): boolean {
  return ["playing", "watching"].includes(phaseOf(match)) && isAllowed(match, "stand-in");
}

/** A stand-in plays for every awaited seat, which must not include one's own. */
export function mayStandIn(match: Match): boolean {
  return hostsGameInPlay(match) && seatToMove(match) === undefined;
}

/** Whether that person's latest move in the game was a stand-in's. Undefined if they have made none. */
export function wasStoodInFor(session: Session | null, id: number | null): boolean | undefined {
  if (!session || id === null) return undefined;
  const [seat = -1] = seatsOf(session, [id]);
  const latest = [session.partialRound, session.lastRound].find((round) => round && turnOfSeat(round, seat));
  return latest?.standIns.includes(seat);
}

/** The seats that this page plays without being asked. */
export function coveredSeats(match: Match): number[] {
  const { session, previous, notice } = match;
  // After a failure the page offers its button again, so that it never repeats a refused request.
  const hasFailed = notice?.type === "refused" || notice?.type === "gave-up";
  if (!session?.next || !hostsGameInPlay(match) || hasFailed) return [];
  const players = presentOf(session.players);
  const away = awaySeats(match);
  // With no player to wait for, the game would play itself to the end.
  if (players.every(({ seat }) => away.includes(seat))) return [];
  return players
    .filter(
      ({ seat, id }) => away.includes(seat) && (wasStoodInFor(session, id) ?? wasStoodInFor(previous, id)),
    )
    .map(({ seat }) => seat);
}

/** Whether the turn waits only for seats that this page plays. */
export function isTurnCovered(match: Match): boolean {
  const covered = coveredSeats(match);
  return match.session?.next?.waitingFor.every((seat) => covered.includes(seat)) ?? false;
}

export function standInIfDue(match: Match, entropy: string): Match {
  const { session, outgoing, question, renaming, everOnlineIds } = match;
  if (!session?.next || outgoing || question || renaming || !isTurnCovered(match)) return match;
  // Somebody who never had a socket may only seem to be away. They need time for a move, which shows that they are here.
  const seenToLeave = seatsOf(session, everOnlineIds);
  const areSurelyAway = session.next.waitingFor.every((seat) => seenToLeave.includes(seat));
  return hasElapsed(match, areSurelyAway ? "readTurn" : "pollAndPress") ? standIn(match, entropy) : match;
}
