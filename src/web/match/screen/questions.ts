// The steps that cannot be taken back. Each function gives the event for a button: the step itself, or
// a question that comes before it.

import { isFixed } from "../../../games/length";
import { hasEnoughPlayers } from "../../../session/seats";
import type { PlayerEvent, Question } from "../events";
import { awaySeats } from "../presence";
import { hasCompany, isAcrossDevices, isAllowed, takesPart, yourSeats } from "../read";
import type { Match } from "../state";
import { boardOf, namesAt } from "./board";
import { text } from "./text";

const asking = (question: Question): PlayerEvent => ({ type: "questioned", question });

export function stopEvent(match: Match): PlayerEvent {
  const event: PlayerEvent = { type: "asked", request: { type: "stop" } };
  const board = boardOf(match);
  if (!isFixed(board) && board.status === "playing") return event;
  const forWhom = isAcrossDevices(match) ? " for everybody" : "";
  return asking({ text: text`Abandon the game${forWhom}? Nobody wins.`, yes: "Abandon", event });
}

export function leaveEvent(match: Match, seats: number[]): PlayerEvent {
  const event: PlayerEvent = { type: "asked", request: { type: "leave", seats } };
  const { players, next } = boardOf(match);
  const isOwn = seats.every((seat) => yourSeats(match).includes(seat));
  // Before the start, only wins can be lost by leaving.
  if (!next && !seats.some((seat) => players[seat]?.wins)) return event;
  const outcome = !next
    ? `${isOwn ? "Your" : "Their"} wins so far will be lost.`
    : hasEnoughPlayers(players.filter(({ seat }) => !seats.includes(seat)))
      ? `${isOwn ? "You" : "They"} cannot come back into this game.`
      : "That ends the game, and nobody wins.";
  return asking({
    text: isOwn ? text`Leave this game? ${outcome}` : text`Remove ${namesAt(match, seats)}? ${outcome}`,
    yes: isOwn ? "Leave" : "Remove",
    event,
    absent: awaySeats(match).filter((seat) => seats.includes(seat)),
  });
}

export function startEvent(match: Match): PlayerEvent {
  const event: PlayerEvent = { type: "asked", request: { type: "start" } };
  const absent = awaySeats(match);
  if (absent.length === 0 || isAllowed(match, "remove")) return event;
  const who = text`${namesAt(match, absent)} ${absent.length > 1 ? "are" : "is"} away`;
  const warning = text`${who}. The game will wait for them, unless the host removes them.`;
  return asking({ text: warning, yes: "Start anyway", event, absent });
}

export function newGameEvent(match: Match): PlayerEvent {
  const event: PlayerEvent = { type: "started-afresh" };
  if (!takesPart(match) || !hasCompany(match)) return event;
  return asking({ text: text`Start a new table? The others stay at this one.`, yes: "New table", event });
}
