// The offer to play a turn for someone, and what the host and that player are told of it.

import type { Round } from "../../../api/types";
import { sumOf } from "../../../games/dice";
import { presentOf } from "../../../session/seats";
import { movesIn, turnOfSeat } from "../../../session/turn";
import { awaySeats } from "../presence";
import { gameOf, isProjector, knownRounds, seatsInPlay, yourIds } from "../read";
import { coveredSeats, mayStandIn, wasStoodInFor } from "../standing-in";
import type { Match } from "../state";
import { hasElapsed, waitOf } from "../timers";
import { namesAt } from "./board";
import type { Button } from "./button";
import { capitalised, changeText, MOVE_PLURALS, type Text, text } from "./text";

/** The rounds that were played for a seat since its own last move. */
function playedFor(match: Match, seat: number): Round[] {
  const rounds = knownRounds(match).filter((round) => turnOfSeat(round, seat));
  return rounds.slice(rounds.map(({ standIns }) => standIns.includes(seat)).lastIndexOf(false) + 1);
}

/** Null for someone who may not stand in. The button is off until the offer is due. */
export function standInButton(match: Match): Button | null {
  const { session } = match;
  const next = session?.next;
  if (!next || !mayStandIn(match)) return null;
  // A teacher need not wait once most have rolled. Any sooner, a stray press would roll for the whole class.
  const isNearlyDone =
    isProjector(match) &&
    session.rollsTogether &&
    next.waitingFor.length * 2 < presentOf(session.players).length;
  const away = awaySeats(match);
  const isAway = next.waitingFor.every((seat) => away.includes(seat));
  const isDue = isNearlyDone || isAway || hasElapsed(match, "longTurn");
  return {
    label: text`${capitalised(next.move)} for ${namesAt(match, next.waitingFor)}`,
    event: { type: "stood-in" },
    isOff: !isDue,
    meaning: `${waitOf(session)} ${isDue}`,
  };
}

export function playedForYouText(match: Match): Text | null {
  const seat = seatsInPlay(match).find((each) => playedFor(match, each).length > 0);
  if (seat === undefined) return playedForYouBeforeText(match);
  const moves = playedFor(match, seat)
    .flatMap(movesIn)
    .filter((each) => each.seat === seat);
  const { move } = gameOf(match);
  const total = changeText(sumOf(moves.map(({ points }) => points)));
  if (moves.length === 1)
    return text`A ${move} was made for you: ${moves.map(({ guess, dice }) => guess ?? dice.join(" ")).join()}, for ${total}.`;
  return text`${moves.length} ${MOVE_PLURALS[move]} were made for you, for ${total} in all. History shows them.`;
}

/** For someone who comes back after the next game has begun. It stays until they have moved in this one. */
function playedForYouBeforeText(match: Match): Text | null {
  const { previous } = match;
  const hasMoved = seatsInPlay(match).some((seat) =>
    knownRounds(match).some((round) => turnOfSeat(round, seat)),
  );
  if (!previous || hasMoved) return null;
  return yourIds(match).some((id) => wasStoodInFor(previous, id))
    ? text`A stand-in played for you in the last game. History leads to it.`
    : null;
}

export function coveringText(match: Match): Text | null {
  const seats = coveredSeats(match);
  if (seats.length === 0) return null;
  const moves = MOVE_PLURALS[gameOf(match).move];
  return text`${namesAt(match, seats)} ${seats.length > 1 ? "are" : "is"} away. This page makes their ${moves} until they are back.`;
}
