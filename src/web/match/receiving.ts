// Takes in sessions and rounds. Replies, pushes and polls may come late, twice or in any order.

import type { Round, Session } from "../../api/types";
import { labelsOf } from "../../session/names";
import { checkRound, logCommitment, REMEMBERED_ROUNDS } from "./fairness-log";
import { noticePeople } from "./presence";
import type { Match } from "./state";

export function takeSession(before: Match, incoming: Session): Match {
  const { session: known, renaming } = before;
  const session = known && known.version >= incoming.version ? known : incoming;
  const match: Match = {
    ...before,
    ...noticePeople(before, session),
    session,
    renaming: renaming && labelsOf(session).has(renaming.player) ? renaming : null,
    isSetupOpen: before.isSetupOpen && known !== null,
    log: checkRound(logCommitment(before.log, session), incoming.partialRound, session, false),
    wantedAfter: known ? before.wantedAfter : Math.max(0, session.roundsPlayed - REMEMBERED_ROUNDS),
    wasLatest: before.wasLatest || !session.rematchId,
  };
  return incoming.lastRound ? takeRound(match, incoming.lastRound) : match;
}

/** A round that is ahead of the session is ignored, since checking it needs to know who has left. */
export function takeRound(match: Match, round: Round): Match {
  const { session, rounds } = match;
  if (!session || round.number > session.roundsPlayed) return match;
  const log = checkRound(match.log, round, session, true);
  return { ...match, log, rounds: rounds[round.number] ? rounds : { ...rounds, [round.number]: round } };
}
