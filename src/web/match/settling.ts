// What becomes of the outgoing request. A reply, a refusal or a push settles it. Until then it is sent again.

import type { Session } from "../../api/types";
import { storedNameOf } from "../../session/names";
import { stillAt } from "../../session/people";
import { hasEnded } from "../../session/status";
import { turnOfSeat } from "../../session/turn";
import { checkRound, comingTurn, logMove } from "./fairness-log";
import { isAsChosen, sameAgain } from "./next-choice";
import { moveOn, startAfresh } from "./next-game";
import { type Failure, isTemporary, type Reply, type Request } from "./outgoing";
import { findRound, yourIds, yourSeats } from "./read";
import { takeSession } from "./receiving";
import { press, sendAgain } from "./sending";
import type { Match } from "./state";

export function takeReply(before: Match, request: Request, reply: Reply, random: string): Match {
  const { session, isLinkBad, ...brought } = reply;
  const isCurrent = before.outgoing?.request === request;
  const isHere = before.session?.id === session.id;
  // A request that was given up must not take the page to another game.
  if (!isCurrent && !isHere) return before;
  const base = { ...(isHere || !before.session ? before : moveOn(before)), ...brought };
  const match = takeNewSession(before, { ...base, outgoing: isCurrent ? null : before.outgoing }, session);
  switch (request.type) {
    case "move": {
      // A push may have brought the round before this reply said that our move was accepted.
      const log = logMove(match.log, request, true);
      const newest = match.session ?? session;
      const round = findRound(match, request.round);
      return { ...match, log: checkRound(log, round, newest, request.round <= newest.roundsPlayed) };
    }
    case "open":
    case "rematch": {
      const choices =
        request.choices ?? (request.type === "rematch" && before.session && sameAgain(before.session));
      if (choices && !isAsChosen(session, choices)) return { ...match, notice: { type: "already-chosen" } };
      return isLinkBad ? { ...match, notice: { type: "bad-link" } } : match;
    }
    case "create":
      if (!isCurrent) return match;
      if (request.press) return press(match, request.press, random);
      // A game between computers is over as soon as it is created.
      return { ...match, replay: hasEnded(session) ? { shown: 1, isPaused: false } : null };
    default:
      return match;
  }
}

export function takeFailure(match: Match, request: Request, failure: Failure): Match {
  const { outgoing, session } = match;
  const { code } = failure;
  const settled = outgoing?.request === request ? { ...match, outgoing: null } : match;
  if (code === "already-moved" && request.type === "move")
    return { ...settled, notice: { type: "earlier-move", move: request } };
  if (outgoing?.request !== request) return match;
  const isOpening = request.type === "open";
  // A game that could not be opened past a proxy is not gone, so its link and tokens are kept.
  const isKept = isTemporary(failure) || (code === "blocked" && isOpening && !session);
  if (isKept) return { ...match, outgoing: { ...outgoing, isInFlight: false, failure } };

  if (isOpening && !session)
    return request.link.isRemembered ? startAfresh(match) : { ...settled, isErased: true };
  if (code === "not-found" && !isOpening && request.type !== "rematch") return { ...settled, isErased: true };
  if (code === "unauthorized" && request.type === "take-seat")
    return { ...settled, lobbyToken: null, notice: { type: "bad-link" } };
  return { ...drop(match), notice: { type: "refused", failure } };
}

export function giveUp(match: Match): Match {
  const { request } = match.outgoing ?? {};
  if (request?.type === "open") return match.session ? drop(match) : startAfresh(match);
  return request ? { ...drop(match), notice: { type: "gave-up", request } } : match;
}

/** Forgets the outgoing request, which has failed or was given up. */
function drop(match: Match): Match {
  const { request } = match.outgoing ?? {};
  // A name that was not saved goes back into its field, so that it need not be typed again.
  const renaming =
    request?.type === "rename" ? { player: request.player, typed: request.name } : match.renaming;
  // If the next game could not be opened, the page must not try to follow the table there again and again.
  const wasLatest = match.wasLatest && request?.type !== "open";
  return { ...match, renaming, outgoing: null, wasLatest };
}

/** The server can be reached, so a request that has failed is sent again, unless it was told to wait. */
export function takeNews(before: Match, session: Session | undefined): Match {
  const connected = { ...before, outage: null };
  const match = session ? takeNewSession(before, connected, session) : connected;
  const { outgoing } = match;
  return outgoing && !outgoing.isInFlight && !outgoing.failure?.waitMs ? sendAgain(match) : match;
}

/** A session can show that a request has had its effect, or that this browser's player has been removed. */
function takeNewSession(before: Match, base: Match, session: Session): Match {
  const match = takeSession(base, session);
  // A seat that was left in play still shows, and the prompt says so.
  const hasVanished = yourIds(before).length > 0 && yourIds(match).length + yourSeats(match).length === 0;
  const waiting = unsettled(match);
  const settled = waiting && isDone(waiting, match.session ?? session) ? settle(match, waiting) : match;
  return hasVanished && !isLeaving(before) ? { ...settled, notice: { type: "seat-lost" } } : settled;
}

function settle(match: Match, request: Request): Match {
  const round = request.type === "move" && findRound(match, request.round);
  const counted = round && turnOfSeat(round, request.seat)?.proof.entropy[request.seat];
  const isBeaten = request.type === "move" && typeof counted === "string" && counted !== request.entropy;
  const renaming =
    request.type === "rename" && match.renaming?.typed === request.name ? null : match.renaming;
  return {
    ...match,
    renaming,
    outgoing: null,
    notice: isBeaten ? { type: "earlier-move", move: request } : null,
  };
}

function isDone(request: Request, session: Session): boolean {
  switch (request.type) {
    case "move":
    case "stand-in": {
      const isAwaited =
        request.type === "move" ? session.next?.waitingFor.includes(request.seat) : session.next;
      return comingTurn(session) !== request.turn || !isAwaited;
    }
    case "leave":
      return stillAt(session, [request.player]).length === 0;
    case "rename":
      return storedNameOf(session, request.player) === request.name;
    case "start":
      return session.status !== "waiting";
    default:
      return request.type === "stop" && hasEnded(session);
  }
}

/** The request whose outcome is not known, even if it was given up. */
function unsettled({ outgoing, notice }: Match): Request | null {
  return outgoing?.request ?? (notice?.type === "gave-up" ? notice.request : null);
}

function isLeaving(match: Match): boolean {
  const request = unsettled(match);
  return request?.type === "leave" && yourIds(match).includes(request.player);
}
