// The result that a stop or a leave would give, for the question that comes before it.

import type { Player, Session } from "../../../api/types";
import { isLastRound } from "../../../games/length";
import { leadingSeats, winningSeats } from "../../../session/endings";
import { wasLeftAfterStart } from "../../../session/seats";
import { isOneByOne } from "../read";

/** The session as it would be if these seats abandoned it now. */
export function ifStopped(session: Session, stoppedBy: number[]): Session {
  const { lastRound, partialRound } = session;
  return withResult({
    ...session,
    status: "abandoned",
    stoppedBy,
    hasResult: lastRound !== null,
    droppedRound: partialRound?.number ?? null,
    players: session.players.map((player) => ({ ...player, score: lastRound?.scores[player.seat] ?? 0 })),
  });
}

/** Whether the last round waits for that seat alone, so that the game finishes if it is left. */
export function leavingFinishes(session: Session, seat: number): boolean {
  const { next, players, partialRound } = session;
  if (!next?.waitingFor.every((awaited) => awaited === seat)) return false;
  const isLastToMove = !isOneByOne(session) || players.slice(seat + 1).every(({ left }) => left);
  return isLastToMove && isLastRound(session, next.round, partialRound?.scores ?? []);
}

/** The session as it would be if it finished now, without that seat. */
export function ifFinishedWithout(session: Session, seat: number): Session {
  const players = session.players.map(
    (player): Player => (player.seat === seat ? { ...player, left: "quit" } : player),
  );
  return withResult({ ...session, status: "finished", hasResult: true, players });
}

function withResult(session: Session): Session {
  const players = session.players.map((player) => ({ ...player, isOut: wasLeftAfterStart(player) }));
  const decided = { ...session, players, leaders: leadingSeats(players) };
  return { ...decided, winners: winningSeats(decided) };
}
