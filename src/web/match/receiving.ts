// Takes in what the server says. Replies, pushes and polls may come late, twice or in any order.

import type { Round, Session } from "../../api/types";
import { hasEnded } from "../../session/status";
import { accessFrom, type Credentials } from "./credentials";
import { checkRound, comingTurn, logCommitment, logMove, REMEMBERED_ROUNDS } from "./fairness-log";
import { follow, rematchLink, startAfresh } from "./next-game";
import { noticePeople } from "./presence";
import { findRound } from "./read";
import { type Failure, isUncertain, type MoveRequest, type Reply, type Request } from "./requests";
import { send } from "./sending";
import type { Match } from "./state";

/** These are sent again once the server can be reached. Any other, such as a Stop, may be unwanted by then. */
const RESUMED: Request["type"][] = ["move", "open", "create", "join", "take-seat"];

export function takeReply(before: Match, request: Request, reply: Reply): Match {
  const { session, saved = {}, valid = [], ...access } = reply;
  if (request.type === "rematch") return follow(before, rematchLink(before, session.id));
  const outgoing = before.outgoing?.request === request ? null : before.outgoing;
  if (request.type === "move") return takeMove({ ...before, outgoing }, request, session);
  const match = takeSession({ ...before, ...access, outgoing }, session);
  switch (request.type) {
    case "open": {
      const { isLinkBad, ...opened } = accessFrom(request.link, { session, saved, valid });
      // Another game may number the seats differently.
      const [seat] = opened.credentials?.seats ?? [];
      const renaming = match.renaming && seat !== undefined ? { ...match.renaming, seat } : null;
      return { ...match, ...opened, renaming, notice: isLinkBad ? { type: "bad-link" } : null };
    }
    case "create": {
      // A game between computers is over as soon as it is created.
      const replay = hasEnded(session) ? { shown: 1, isPaused: false } : null;
      return { ...match, replay, queued: request.press ? [request.press, ...match.queued] : match.queued };
    }
    case "join": {
      // The API gives the same answer to everyone who joins one seat. Only the name tells who was first.
      const isOurs = match.linkCredentials?.seats.every(
        (seat) => session.players[seat]?.name === request.name,
      );
      return isOurs ? claim(match) : { ...match, notice: { type: "seat-taken" } };
    }
    case "take-seat":
      // If a newer session came before this reply, the seat may have been emptied since.
      return {
        ...match,
        waitingName: null,
        isSittingOut: false,
        areCredentialsInDoubt: match.session?.version !== session.version,
      };
    default:
      return match;
  }
}

export function claim(match: Match): Match {
  const credentials = match.linkCredentials ?? match.credentials;
  return { ...match, credentials, linkCredentials: null, notice: null };
}

function takeMove(before: Match, move: MoveRequest, session: Session): Match {
  const match = takeSession({ ...before, log: logMove(before.log, move, true) }, session);
  // A push may have brought the round before the reply said that our move was accepted.
  const newest = match.session ?? session;
  const isComplete = move.round <= newest.roundsPlayed;
  return { ...match, log: checkRound(match.log, findRound(match, move.round), newest, isComplete) };
}

export function takeFailure(match: Match, request: Request, failure: Failure): Match {
  const { code } = failure;
  const isCurrent = match.outgoing?.request === request;
  const droppedPresses = match.droppedPresses + match.queued.length;
  const rest = isCurrent ? { ...match, outgoing: null, queued: [], droppedPresses } : match;
  if (code === "already-moved" && request.type === "move")
    return { ...rest, notice: { type: "earlier-move", move: request } };
  if (!isCurrent) return match;
  // Someone else may have that seat by now, so a retry could remove the wrong person.
  if (request.type === "leave" && match.session?.status === "waiting")
    return { ...rest, notice: { type: "refused", failure } };
  if (code === "not-found" && request.type === "open" && request.link.isRemembered) return startAfresh(match);
  if (code === "not-found" && request.type !== "rematch") return { ...rest, connection: "gone" };
  if (isUncertain(failure) || code === "rate-limited" || code === "quota" || request.type === "open")
    return { ...rest, outgoing: { request, failure } };
  // Someone who was a moment too late has given their name, and need not give it again.
  if (code === "no-seat" && request.type === "take-seat")
    return { ...rest, waitingName: request.name ?? "", notice: { type: "refused", failure } };
  if (code === "unauthorized" && request.type === "take-seat")
    return { ...rest, lobbyToken: null, notice: { type: "bad-link" } };
  return { ...rest, areCredentialsInDoubt: code === "unauthorized", notice: { type: "refused", failure } };
}

export function takeNews(before: Match, session: Session | undefined): Match {
  const connected: Match = { ...before, connection: before.connection === "gone" ? "gone" : "up" };
  const match = session ? takeSession(connected, session) : connected;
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
    isSetupOpen: before.isSetupOpen && known !== null,
    log: checkRound(logCommitment(before.log, session), incoming.partialRound, session, false),
    wantedAfter: known ? before.wantedAfter : Math.max(0, session.roundsPlayed - REMEMBERED_ROUNDS),
    areCredentialsInDoubt: before.areCredentialsInDoubt || mayHaveLostSeat(before, session),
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
  if (request?.type === "leave") return request.seats.every((seat) => session.players[seat]?.left);
  if (request?.type === "start") return session.status !== "waiting";
  if (request?.type === "stop") return hasEnded(session);
  if (request?.type === "rename") return session.players[request.seat]?.name === request.name;
  if (request?.type === "stand-in") return comingTurn(session) !== request.turn || !session.next;
  // A move that failed is still sent again, to learn whether it was the one that counted.
  if (request?.type !== "move" || failure) return false;
  return comingTurn(session) !== request.turn || !session.next?.waitingFor.includes(request.seat);
}

/** Before the start, a seat can be emptied and taken by someone else between two versions that we see. */
function mayHaveLostSeat({ session: known, credentials }: Match, session: Session): boolean {
  if (!credentials || !known?.maxPlayers || known.status !== "waiting" || known === session) return false;
  return session.version > known.version + 1 || credentials.seats.some((seat) => session.players[seat]?.left);
}

export function takeCredentials(match: Match, asked: Credentials | null, now: Credentials | null): Match {
  // The same token may have taken a seat again since we asked.
  if (asked !== match.credentials) return match;
  const settled = { ...match, areCredentialsInDoubt: false, credentials: now };
  const lost = asked?.seats.filter((seat) => !now?.seats.includes(seat)) ?? [];
  if (lost.length === 0) return settled;
  const hasQuit = lost.every((seat) => match.session?.players[seat]?.left === "quit");
  return { ...settled, notice: hasQuit ? null : { type: "seat-lost" } };
}
