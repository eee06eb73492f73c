// Who is here, who is away, and who has just come or gone.

import type { Session } from "../../api/types";
import { presentOf } from "../../session/seats";
import { comingTurn } from "./fairness-log";
import { yourSeats } from "./read";
import type { Match } from "./state";
import { isRunning } from "./timers";

/** The people who are still in the game, and show no sign of being here. Empty while presence is not known. */
export function awaySeats(match: Match): number[] {
  const { session, online, justMoved } = match;
  // People who share one device send no presence, so a watcher of a table without a lobby cannot tell.
  if (!session || !online || !(session.maxPlayers ?? match.credentials)) return [];
  if (isRunning(match, "othersFollow")) return [];
  const here = [...online, ...justMoved, ...yourSeats(match)];
  return presentOf(session.players).flatMap(({ kind, seat }) =>
    kind === "human" && !here.includes(seat) ? seat : [],
  );
}

/** Someone whose socket has closed is away at once, even if they have just moved. */
export function takePresence(match: Match, online: number[] | null): Match {
  const hasGone = (seat: number) => online && match.online?.includes(seat) && !online.includes(seat);
  return { ...match, online, justMoved: match.justMoved.filter((seat) => !hasGone(seat)) };
}

/** What the step from the match's session to a newer one shows about its people. */
export function noticePeople(match: Match, after: Session): Pick<Match, "justMoved" | "comings"> {
  const { session: before, justMoved, comings } = match;
  if (!before || before === after) return { justMoved, comings };
  const isSameTurn = comingTurn(before) === comingTurn(after);
  const done =
    before.next?.waitingFor.filter((seat) => !(isSameTurn && after.next?.waitingFor.includes(seat))) ?? [];
  const standIns = isSameTurn ? [] : ((after.partialRound ?? after.lastRound)?.standIns ?? []);
  const [joined, left] = [namesOnlyIn(after, before), namesOnlyIn(before, after)];
  return {
    justMoved: [...new Set([...justMoved, ...done])].filter((seat) => !standIns.includes(seat)),
    comings: joined.length + left.length > 0 ? { joined, left } : comings,
  };
}

function namesOnlyIn(one: Session, other: Session): string[] {
  const isThere = (seat: number) => other.players[seat]?.name && !other.players[seat].left;
  return presentOf(one.players).flatMap(({ seat, name }) => (name && !isThere(seat) ? name : []));
}
