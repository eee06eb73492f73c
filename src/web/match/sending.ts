// Turns what the player did into the one outgoing request. `random` is fresh random hex.

import { comingTurn, entropyFor, logMove } from "./fairness-log";
import { isSending, mayPress, seatToMove } from "./read";
import type { MoveRequest, Press, Request } from "./requests";
import { type Setup, setupProblem, startsWithMove, tableOf, typedName } from "./setup";
import type { Match } from "./state";

export function send(match: Match, request: Request): Match {
  return { ...match, outgoing: { request }, notice: null };
}

export function ask(match: Match, request: Request): Match {
  return isSending(match) ? match : send({ ...match, queued: [], droppedPresses: 0 }, request);
}

/** The first press also creates the session. */
export function press(before: Match, pressed: Press, random: string): Match {
  if (!mayPress(before)) return before;
  const match = { ...before, droppedPresses: 0 };
  if (isSending(match)) return { ...match, queued: [...match.queued, pressed] };
  if (match.session) return sendMove(match, pressed, random);
  if (setupProblem(match.setup)) return match;
  return send(match, { type: "create", table: tableOf(match.setup), press: pressed });
}

export function sendQueued(match: Match, random: string): Match {
  const [pressed, ...queued] = match.queued;
  return pressed && !match.outgoing ? sendMove({ ...match, queued }, pressed, random) : match;
}

/** The round and the seat are fixed now, so that a later retry means this move and not the next. */
function sendMove(match: Match, { guess }: Press, random: string): Match {
  const { session, log } = match;
  const seat = seatToMove(match);
  if (!session?.next || seat === undefined) return { ...match, queued: [] };
  const turn = comingTurn(session);
  const entropy = entropyFor(log, turn, seat, guess) ?? random;
  const move: MoveRequest = { type: "move", round: session.next.round, seat, turn, guess, entropy };
  return send({ ...match, deviceHolder: seat, log: logMove(log, move, false) }, move);
}

export function standIn(match: Match, entropy: string): Match {
  const { session } = match;
  const [seat] = session?.next?.waitingFor ?? [];
  if (!session?.next || seat === undefined) return match;
  return ask(match, {
    type: "stand-in",
    round: session.next.round,
    seat,
    turn: comingTurn(session),
    entropy,
  });
}

/** Opens a lobby straight from the first screen. */
export function invite(match: Match): Match {
  const setup: Setup = { ...match.setup, mode: "invite", isHostPlaying: true };
  return ask({ ...match, setup }, { type: "create", table: tableOf(setup) });
}

/** A game that could not be created or joined is tried again with what the screen now shows. */
export function changeSetup(match: Match, setup: Setup): Match {
  const { request, failure } = match.outgoing ?? {};
  if (!request || !failure) return { ...match, setup };
  if (request.type === "rematch") return { ...match, setup, outgoing: null };
  return {
    ...match,
    setup,
    outgoing: setupProblem(setup) ? null : { request: amend(request, setup), failure },
  };
}

function amend(request: Request, setup: Setup): Request {
  const name = typedName(setup.names[0]);
  if (request.type === "take-seat") return { ...request, name };
  if (request.type === "join") return { ...request, name: name ?? request.name };
  if (request.type !== "create") return request;
  return { type: "create", table: tableOf(setup), press: startsWithMove(setup) ? request.press : undefined };
}
