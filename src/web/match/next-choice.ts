// A host's choice of another game, length or players for the rematch. It is made in the match's setup.

import type { Session } from "../../api/types";
import { isFixed } from "../../games/length";
import { isSameList } from "../../games/lists";
import { lineupSize, whyUnfit } from "../../session/fit";
import { peopleAt, stillAt } from "../../session/people";
import type { NextChoices, RematchRequest } from "./outgoing";
import { awayIds } from "./presence";
import { phaseOf } from "./read";
import { lengthOf, lengthProblem } from "./setup";
import type { Match } from "./state";

export function isChoosingNext(match: Match): boolean {
  return match.isSetupOpen && phaseOf(match) === "ended" && !match.session?.rematchId;
}

/** Who is picked to play, or null if there is a seat for everybody. */
export function lineupOf(match: Match, session: Session): number[] | null {
  const { game, lineup } = match.setup;
  const size = lineupSize(session, game);
  if (!session.hosts || size === peopleAt(session).length) return null;
  if (lineup) return stillAt(session, lineup);
  if (whyUnfit(session, game)) return [];
  // Until a host picks, it is those who have waited longest, and anybody who is away comes last.
  const queue = [...session.bench, ...peopleAt({ players: session.players, bench: [] })].map(({ id }) => id);
  const isAway = (id: number) => Number(awayIds(match).includes(id));
  return queue.sort((a, b) => isAway(a) - isAway(b)).slice(0, size);
}

/** Why that game cannot be played, as a sentence, or null. */
export function nextGameProblem(match: Match, session: Session): string | null {
  const { setup } = match;
  const lineup = lineupOf(match, session);
  const size = lineupSize(session, setup.game);
  if (!lineup) return whyUnfit(session, setup.game) ?? lengthProblem(setup.length);
  if (lineup.length === size) return lengthProblem(setup.length);
  return `${setup.game.name} seats ${size}, and you have picked ${lineup.length}.`;
}

export function nextGameRequest(match: Match, session: Session): RematchRequest {
  const { setup } = match;
  const length = lengthOf(setup);
  const lineup = lineupOf(match, session) ?? undefined;
  return { type: "rematch", choices: { game: setup.game.id, ...(isFixed(length) && length), lineup } };
}

/** What "Play again" asks for. At a full table, that includes the same players. */
export function sameAgain({ game, totalRounds, targetScore, players, maxPlayers }: Session): NextChoices {
  const ids = peopleAt({ players, bench: [] }).map(({ id }) => id);
  return { game, totalRounds, targetScore, lineup: ids.length === maxPlayers ? ids : undefined };
}

/** The first request for a rematch decides, and it may have been another host's, or one that was given up. */
export function isAsChosen(next: Session, { game, totalRounds, targetScore, lineup }: NextChoices): boolean {
  const isLength =
    totalRounds === undefined || (totalRounds === next.totalRounds && targetScore === next.targetScore);
  const seated = next.players.map(({ id }) => id);
  return game === next.game && isLength && (!lineup || isSameList(lineup, seated));
}
