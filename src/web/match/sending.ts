// Turns what the player did into the one outgoing request. `random` is fresh random hex.

import { comingTurn, entropyFor, logMove } from "./fairness-log";
import type { MoveRequest, Press, Request } from "./outgoing";
import { nextHolder, seatToMove } from "./read";
import { setupProblem, tableOf } from "./setup";
import type { Match } from "./state";

export function send(match: Match, request: Request): Match {
  const outgoing = { request, tries: 1, isInFlight: true };
  return { ...match, outgoing, requestCount: match.requestCount + 1, notice: null };
}

/** Every request is safe to repeat, except that a second `create` leaves an unused game, which then expires. */
export function sendAgain(match: Match): Match {
  const { outgoing } = match;
  return outgoing
    ? { ...match, outgoing: { ...outgoing, tries: outgoing.tries + 1, isInFlight: true } }
    : match;
}

export function mayMove(match: Match): boolean {
  if (!match.session) return setupProblem(match.setup) === null;
  return seatToMove(match) !== undefined && nextHolder(match) === null;
}

/** The first press also creates the session. The round and the seat are fixed now, so that a retry means this move and not the next. */
export function press(match: Match, pressed: Press, random: string): Match {
  const { session, log } = match;
  if (!session) return send(match, { type: "create", table: tableOf(match.setup), press: pressed });
  const seat = seatToMove(match);
  const turn = comingTurn(session);
  const { guess } = pressed;
  if (!session.next || seat === undefined) return match;
  const entropy = entropyFor(log, turn, seat, guess) ?? random;
  const move: MoveRequest = { type: "move", round: session.next.round, seat, turn, guess, entropy };
  return send({ ...match, deviceHolder: seat, log: logMove(log, move, false) }, move);
}
