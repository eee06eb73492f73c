import { dropPendingMoves, dropUnfinishedRound } from "./dropped-moves";
import { isStopEarly } from "./endings";
import { seatsOf } from "./people";
import { type Grant, type State, withLeaversOut, withProgress } from "./state";
import { hasEnded } from "./status";

/** Ends the game on the word of that token. A game that is left with too few players ends this way too. */
export function stop(state: State, { ids }: Grant): State {
  if (hasEnded(state.progress)) return state;
  const isAbandoned = isStopEarly(state.table, state.progress.status);
  const afterLastRound = dropUnfinishedRound(dropPendingMoves(state));
  return withProgress(withLeaversOut(afterLastRound), {
    status: isAbandoned ? "abandoned" : "finished",
    hasResult: !isAbandoned || state.lastRound !== null,
    next: null,
    stoppedBy: seatsOf(state.table, ids),
  });
}
