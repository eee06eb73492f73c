// Who is here, who is away, and who has just come or gone.

import type { Session } from "../../api/types";
import { peopleAt, seatsOf, stillAt } from "../../session/people";
import { comingTurn } from "./fairness-log";
import { humanIds, yourIds } from "./read";
import type { Match } from "./state";
import { isRunning } from "./timers";

/** The people at the table who show no sign of being here. Empty while presence is not known. */
export function awayIds(match: Match): number[] {
  const { session, onlineIds, justMoved } = match;
  // People who share one device send no presence.
  if (!session?.hosts || !onlineIds || isRunning(match, "othersFollow")) return [];
  const here = [...onlineIds, ...justMoved, ...yourIds(match)];
  return humanIds(match).filter((id) => !here.includes(id));
}

export function awaySeats(match: Match): number[] {
  return match.session ? seatsOf(match.session, awayIds(match)) : [];
}

/** Someone whose socket has closed is away at once, even if they have just moved. */
export function takePresence(match: Match, onlineIds: number[] | null): Match {
  const hasGone = (id: number) => onlineIds && match.onlineIds?.includes(id) && !onlineIds.includes(id);
  const everOnlineIds = [...new Set([...match.everOnlineIds, ...(onlineIds ?? [])])];
  return { ...match, onlineIds, everOnlineIds, justMoved: match.justMoved.filter((id) => !hasGone(id)) };
}

/** What the step from the match's session to a newer one shows about its people. */
export function noticePeople(match: Match, after: Session): Pick<Match, "justMoved" | "comings"> {
  const { session: before, justMoved, comings } = match;
  if (!before || before === after) return { justMoved, comings };
  const idsAt = (seats: number[] = []) => seats.flatMap((seat) => after.players[seat]?.id ?? []);
  const isSameTurn = comingTurn(before) === comingTurn(after);
  const done = before.next?.waitingFor.filter(
    (seat) => !(isSameTurn && after.next?.waitingFor.includes(seat)),
  );
  const round = [after.partialRound, after.lastRound].find((each) => each?.number === before.next?.round);
  const stoodIn = idsAt(round?.standIns);
  const joined = namesOnlyIn(after, before);
  const left = namesOnlyIn(before, after);
  return {
    justMoved: [...new Set([...justMoved, ...idsAt(done)])].filter((id) => !stoodIn.includes(id)),
    comings: joined.length + left.length > 0 ? { joined, left } : comings,
  };
}

function namesOnlyIn(one: Session, other: Session): string[] {
  return peopleAt(one).flatMap(({ id, name }) => (name && stillAt(other, [id]).length === 0 ? name : []));
}
