// Takes in what the server says. Replies, pushes and polls may come late, twice or in any order.

import type { Round, Session } from "../../api/types";
import { listedIn } from "../../session/names";
import { peopleAt, seatsOf, stillAt } from "../../session/people";
import { hasEnded } from "../../session/status";
import { checkRound, comingTurn, logCommitment, logMove, REMEMBERED_ROUNDS } from "./fairness-log";
import { moveOn, startAfresh } from "./next-game";
import { noticePeople } from "./presence";
import { findRound, yourIds, yourSeats } from "./read";
import { type Failure, isUncertain, type MoveRequest, type Reply, type Request } from "./requests";
import { send } from "./sending";
import type { Match } from "./state";

/** These are sent again once the server can be reached. Any other, such as a Stop, may be unwanted by then. */
const RESUMED: Request["type"][] = ["move", "open", "create", "join", "take-seat"];

export function takeReply(before: Match, request: Request, reply: Reply): Match {
  const { session, isLinkBad, ...brought } = reply;
  const isElsewhere = before.session !== null && before.session.id !== session.id;
  const taken = takeSession({ ...(isElsewhere ? moveOn(before) : before), ...brought }, session);
  const outgoing = taken.outgoing?.request === request ? null : taken.outgoing;
  const match = noticeRemoval(before, { ...taken, outgoing });
  switch (request.type) {
    case "move":
      return takeMove(match, request);
    case "open":
      return isLinkBad ? { ...match, notice: { type: "bad-link" } } : match;
    case "create": {
      // A game between computers is over as soon as it is created.
      const replay = hasEnded(session) ? { shown: 1, isPaused: false } : null;
      return { ...match, replay, queued: request.press ? [request.press, ...match.queued] : match.queued };
    }
    case "join": {
      // The API gives the same answer to everyone who joins one seat. Only the name tells who was first.
      const isOurs = seatsOf(session, match.linkCredentials?.ids ?? []).every(
        (seat) => session.players[seat]?.name === request.name,
      );
      return isOurs ? claim(match) : { ...match, notice: { type: "seat-taken" } };
    }
    default:
      return match;
  }
}

export function claim(match: Match): Match {
  const credentials = match.linkCredentials ?? match.credentials;
  return { ...match, credentials, linkCredentials: null, notice: null };
}

/** A push may have brought the round before the reply said that our move was accepted. */
function takeMove(match: Match, move: MoveRequest): Match {
  const { session } = match;
  const log = logMove(match.log, move, true);
  return session
    ? {
        ...match,
        log: checkRound(log, findRound(match, move.round), session, move.round <= session.roundsPlayed),
      }
    : match;
}

/** In play, a seat that was left still shows, and the prompt says so. Anywhere else its player simply vanishes. */
function noticeRemoval(before: Match, match: Match): Match {
  const hasVanished = yourIds(before).length > 0 && yourIds(match).length + yourSeats(match).length === 0;
  return hasVanished && before.outgoing?.request.type !== "leave"
    ? { ...match, notice: { type: "seat-lost" } }
    : match;
}

export function takeFailure(match: Match, request: Request, failure: Failure): Match {
  const { code } = failure;
  const isCurrent = match.outgoing?.request === request;
  const droppedPresses = match.droppedPresses + match.queued.length;
  const rest = isCurrent ? { ...match, outgoing: null, queued: [], droppedPresses } : match;
  if (code === "already-moved" && request.type === "move")
    return { ...rest, notice: { type: "earlier-move", move: request } };
  if (!isCurrent) return match;
  // A guest's token ends as they leave, so the first try has worked.
  if (code === "unauthorized" && request.type === "leave") return rest;
  if (code === "not-found" && !match.session && request.type === "open" && request.link.isRemembered)
    return startAfresh(match);
  const isForNextGame = request.type === "rematch" || (request.type === "open" && match.session);
  if (code === "not-found" && !isForNextGame) return { ...rest, connection: "gone" };
  if (
    isUncertain(failure) ||
    code === "rate-limited" ||
    code === "quota" ||
    (request.type === "open" && !match.session)
  )
    return { ...rest, outgoing: { request, failure } };
  if (code === "unauthorized" && request.type === "take-seat")
    return { ...rest, lobbyToken: null, notice: { type: "bad-link" } };
  return {
    ...rest,
    wasLatest: match.wasLatest && request.type !== "open",
    notice: { type: "refused", failure },
  };
}

export function takeNews(before: Match, session: Session | undefined): Match {
  const connected: Match = { ...before, connection: before.connection === "gone" ? "gone" : "up" };
  const match = session ? noticeRemoval(before, takeSession(connected, session)) : connected;
  const { request, failure } = match.outgoing ?? {};
  const resumes = request && failure && isUncertain(failure) && RESUMED.includes(request.type);
  return resumes ? send(match, { ...request }) : match;
}

function takeSession(before: Match, incoming: Session): Match {
  const known = before.session;
  const session = known && known.version >= incoming.version ? known : incoming;
  const match: Match = {
    ...before,
    ...noticePeople(before, session),
    session,
    renaming: listedIn(session).some(({ id }) => id === before.renaming?.player) ? before.renaming : null,
    isSetupOpen: before.isSetupOpen && known !== null,
    log: checkRound(logCommitment(before.log, session), incoming.partialRound, session, false),
    wantedAfter: known ? before.wantedAfter : Math.max(0, session.roundsPlayed - REMEMBERED_ROUNDS),
    outgoing: isSeenDone(before, session) ? null : before.outgoing,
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

/** A push can show a request's effect while its reply is held up. The player need not wait for that reply. */
function isSeenDone({ outgoing }: Match, session: Session): boolean {
  const { request, failure } = outgoing ?? {};
  if (request?.type === "leave") return stillAt(session, [request.player]).length === 0;
  if (request?.type === "start") return session.status !== "waiting";
  if (request?.type === "stop") return hasEnded(session);
  if (request?.type === "rename")
    return peopleAt(session).some(({ id, name }) => id === request.player && name === request.name);
  if (request?.type === "stand-in") return comingTurn(session) !== request.turn || !session.next;
  // A move that failed is still sent again, to learn whether it was the one that counted.
  if (request?.type !== "move" || failure) return false;
  return comingTurn(session) !== request.turn || !session.next?.waitingFor.includes(request.seat);
}
