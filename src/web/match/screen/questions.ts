// The steps that cannot be taken back. Each function gives the event for a button: the step itself, or
// a question that comes before it.

import { leavingAbandons, stopAbandons } from "../../../session/endings";
import { peopleAt, seatsOf } from "../../../session/people";
import type { PlayerEvent, Question } from "../events";
import { awayIds } from "../presence";
import { isAcrossDevices, yourIds } from "../read";
import type { Match } from "../state";
import { boardOf, namesFor } from "./board";
import { text } from "./text";

const asking = (question: Question): PlayerEvent => ({ type: "questioned", question });

export function stopEvent(match: Match): PlayerEvent {
  const event: PlayerEvent = { type: "asked", request: { type: "stop" } };
  const board = boardOf(match);
  if (!stopAbandons(board, board.status)) return event;
  const forWhom = isAcrossDevices(match) ? " for everybody" : "";
  return asking({ text: text`Abandon the game${forWhom}? Nobody wins.`, yes: "Abandon", event });
}

export function leaveEvent(match: Match, player: number): PlayerEvent {
  const event: PlayerEvent = { type: "asked", request: { type: "leave", player } };
  const board = boardOf(match);
  const isOwn = yourIds(match).includes(player);
  const seats = board.next ? seatsOf(board, [player]) : [];
  const hasWins = peopleAt(board).some(({ id, wins }) => id === player && wins > 0);
  if (seats.length === 0 && !hasWins) return event;
  const inPlay = leavingAbandons(board.players, seats)
    ? " That ends the game, and nobody wins."
    : ` ${isOwn ? "You" : "They"} cannot come back into this game.`;
  const outcome = `${seats.length > 0 ? inPlay : ""}${hasWins ? ` ${isOwn ? "Your" : "Their"} wins so far will be lost.` : ""}`;
  return asking({
    text: isOwn ? text`Leave the table?${outcome}` : text`Remove ${namesFor(match, [player])}?${outcome}`,
    yes: isOwn ? "Leave" : "Remove",
    event,
    absent: awayIds(match).filter((id) => id === player),
  });
}
