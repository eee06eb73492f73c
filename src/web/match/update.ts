// The page's machine: a match and an event give the next match. Replies, pushes and polls may come late,
// twice or in any order.

import type { Round, Session } from "../../api/types";
import { findRound, isSending, isUncertain, mayPress, seatToMove } from "./read";
import type { CreateRequest, Failure, Match, MoveRequest, Pass, Press, Reply, Request } from "./state";
import {
  checkRound,
  comingTurn,
  entropyFor,
  noteCommitment,
  noteMove,
  REMEMBERED_ROUNDS,
  recall,
  type Testimony,
} from "./witness";

export type MatchEvent =
  // From the player.
  | { type: "asked"; request: Exclude<Request, MoveRequest> }
  | { type: "pressed"; press: Press; table: CreateRequest["table"] }
  | { type: "retried" | "claimed" | "declined" | "wanted-earlier" }
  | { type: "changed-setup"; table: CreateRequest["table"] | null; startsWithMove: boolean; name?: string }
  // About a request.
  | { type: "answered"; request: Request; reply: Reply }
  | { type: "failed"; request: Request; failure: Failure }
  | { type: "slowed"; request: Request }
  // From the line. `heard` has no session for an answer that brings no news.
  | { type: "heard"; session?: Session }
  | { type: "got-rounds"; rounds: Round[] }
  | { type: "got-seats"; pass: Pass; seats: number[] | null }
  | { type: "got-presence"; online: number[] | null }
  | { type: "line-changed"; line: "down" | "gone" }
  | { type: "recalled"; testimony: Testimony };

export function update(match: Match, event: MatchEvent): Match {
  return sendQueued(applyEvent(match, event));
}

function applyEvent(match: Match, event: MatchEvent): Match {
  const { outgoing, session } = match;
  switch (event.type) {
    case "asked":
      return isSending(match) ? match : send({ ...match, queued: [] }, event.request);
    case "pressed":
      if (!mayPress(match)) return match;
      if (isSending(match)) return { ...match, queued: [...match.queued, event.press] };
      return session
        ? sendMove(match, event.press)
        : send(match, { type: "create", table: event.table, press: event.press });
    case "retried":
      return outgoing?.failure ? send(match, { ...outgoing.request }) : match;
    case "changed-setup":
      return amendFailed(match, event);
    case "claimed":
      return match.offer ? { ...match, pass: match.offer, offer: null, notice: null } : match;
    case "declined":
      return { ...match, offer: null };
    case "wanted-earlier":
      return { ...match, wantedAfter: Math.max(0, match.wantedAfter - REMEMBERED_ROUNDS) };
    case "answered":
      return takeReply(match, event.request, event.reply);
    case "failed":
      return takeFailure(match, event.request, event.failure);
    case "slowed":
      return outgoing?.request === event.request
        ? { ...match, outgoing: { ...outgoing, isSlow: true } }
        : match;
    case "heard":
      return takeNews({ ...match, line: match.line === "gone" ? "gone" : "up" }, event.session);
    case "got-rounds":
      return event.rounds.reduce(takeRound, match);
    case "got-seats":
      return takeSeats(match, event.pass, event.seats);
    case "got-presence":
      return { ...match, online: event.online };
    case "line-changed":
      return match.line === "gone" ? match : { ...match, line: event.line, online: null };
    case "recalled":
      return { ...match, witness: recall(match.witness, event.testimony) };
  }
}

function send(match: Match, request: Request): Match {
  return { ...match, outgoing: { request }, notice: null };
}

/** Its round and seat are fixed now, so that trying again later means this very move and not the next. */
function sendMove(match: Match, press: Press): Match {
  const { session, witness } = match;
  const seat = seatToMove(match);
  if (!session?.next || seat === undefined) return { ...match, queued: [] };
  const turn = comingTurn(session);
  const entropy = entropyFor(witness, turn, seat, press);
  const move: MoveRequest = {
    type: "move",
    round: session.next.round,
    seat,
    turn,
    guess: press.guess,
    entropy,
  };
  return send({ ...match, witness: noteMove(witness, move, false) }, move);
}

function sendQueued(match: Match): Match {
  const [press, ...queued] = match.queued;
  return press && !match.outgoing ? sendMove({ ...match, queued }, press) : match;
}

/** A game that could not be created or joined is tried again as the screen now has it, or not at all. */
function amendFailed(
  match: Match,
  { table, startsWithMove, name }: Extract<MatchEvent, { type: "changed-setup" }>,
): Match {
  const { request, failure } = match.outgoing ?? {};
  const amend = (amended: Request) => ({ ...match, outgoing: { request: amended, failure } });
  if (!failure || !request) return match;
  if (!table) return { ...match, outgoing: null };
  if (request.type === "take-seat") return amend({ ...request, name });
  if (request.type === "join") return amend({ ...request, name: name ?? request.name });
  return request.type === "create"
    ? amend({ type: "create", table, press: startsWithMove ? request.press : undefined })
    : match;
}

function takeReply(match: Match, request: Request, { session, ...keys }: Reply): Match {
  const settled = {
    ...match,
    ...keys,
    outgoing: match.outgoing?.request === request ? null : match.outgoing,
  };
  if (request.type === "rematch") return { ...settled, nextGameId: session.id };
  if (request.type === "move") {
    const taken = takeSession({ ...settled, witness: noteMove(match.witness, request, true) }, session);
    // A push may have brought the round before the word that our move was accepted.
    const newest = taken.session ?? session;
    const isComplete = request.round <= newest.roundsPlayed;
    return {
      ...taken,
      witness: checkRound(taken.witness, findRound(taken, request.round), newest, isComplete),
    };
  }
  const taken = takeSession(settled, session);
  // The seat in a reply that was overtaken may have been emptied since.
  if (request.type === "take-seat")
    return { ...taken, isPassInDoubt: taken.session?.version !== session.version };
  return request.type === "create" && request.press
    ? { ...taken, queued: [request.press, ...taken.queued] }
    : taken;
}

function takeFailure(match: Match, request: Request, failure: Failure): Match {
  const { code } = failure;
  const isCurrent = match.outgoing?.request === request;
  const rest = isCurrent ? { ...match, outgoing: null, queued: [] } : match;
  if (code === "already-moved" && request.type === "move")
    return { ...rest, notice: { type: "earlier-move", move: request } };
  if (!isCurrent) return match;
  // Its seat may be another's by now, so it is not offered again. The list of players shows what happened.
  if (request.type === "leave" && match.session?.status === "waiting")
    return { ...rest, notice: { type: "refused", failure } };
  if (isUncertain(failure) || code === "rate-limited" || code === "quota")
    return { ...rest, outgoing: { request, failure } };
  if (code === "not-found" && request.type !== "rematch") return { ...rest, line: "gone" };
  if (code === "unauthorized" && request.type === "take-seat")
    return { ...rest, lobby: null, notice: { type: "bad-link" } };
  return { ...rest, isPassInDoubt: code === "unauthorized", notice: { type: "refused", failure } };
}

/** The server can be reached again, so a move or a look that failed is tried unasked. A Stop from minutes ago must not be. */
function takeNews(match: Match, session: Session | undefined): Match {
  const taken = session ? takeSession(match, session) : match;
  const { outgoing } = taken;
  if (!outgoing?.failure || !isUncertain(outgoing.failure)) return taken;
  const resumes = ["move", "open", "create", "join", "take-seat"].includes(outgoing.request.type);
  return resumes ? send(taken, { ...outgoing.request }) : taken;
}

function takeSession(match: Match, incoming: Session): Match {
  const known = match.session;
  const session = known && known.version >= incoming.version ? known : incoming;
  const witness = checkRound(noteCommitment(match.witness, session), incoming.partialRound, session, false);
  const taken: Match = {
    ...match,
    session,
    witness,
    wantedAfter: known ? match.wantedAfter : Math.max(0, session.roundsPlayed - REMEMBERED_ROUNDS),
    isPassInDoubt: match.isPassInDoubt || mayHaveLostSeat(match, session),
    outgoing: isSeenDone(match, session) ? null : match.outgoing,
  };
  return incoming.lastRound ? takeRound(taken, incoming.lastRound) : taken;
}

/** A round that is ahead of the session waits for it, since it cannot be judged without knowing who has left. */
function takeRound(match: Match, round: Round): Match {
  const { session, rounds } = match;
  if (!session || round.number > session.roundsPlayed) return match;
  const witness = checkRound(match.witness, round, session, true);
  return { ...match, witness, rounds: rounds[round.number] ? rounds : { ...rounds, [round.number]: round } };
}

/** A push can show a request's effect while its reply is held up, and then the player need not wait for that. */
function isSeenDone({ outgoing }: Match, session: Session): boolean {
  const { request, failure } = outgoing ?? {};
  if (request?.type === "leave") return request.seats.every((seat) => session.players[seat]?.left);
  if (request?.type === "start") return session.status !== "waiting";
  if (request?.type === "stop") return !session.next && session.status !== "waiting";
  // A move that failed is sent again all the same, to learn whether it was the one that counted.
  if (request?.type !== "move" || failure) return false;
  return comingTurn(session) !== request.turn || !session.next?.waitingFor.includes(request.seat);
}

/** Before the start a seat can be emptied, and taken by someone else while this browser is not looking. */
function mayHaveLostSeat({ session: known, pass }: Match, session: Session): boolean {
  if (!pass || !known?.maxPlayers || known.status !== "waiting" || known === session) return false;
  return session.version > known.version + 1 || pass.seats.some((seat) => session.players[seat]?.left);
}

/** `seats` is null for a token that the session no longer knows. */
function takeSeats(match: Match, pass: Pass, seats: number[] | null): Match {
  const { session } = match;
  // The same token may have taken a seat again since it was asked about.
  if (pass !== match.pass) return match;
  if (seats) return { ...match, isPassInDoubt: false, pass: { ...pass, seats } };
  const hasQuit = pass.seats.every((seat) => session?.players[seat]?.left === "quit");
  return { ...match, isPassInDoubt: false, pass: null, notice: hasQuit ? null : { type: "seat-lost" } };
}
