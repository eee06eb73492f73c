// The steps that cannot be taken back, and what the page asks before them.

import type { Session } from "../../../api/types";
import { leavingAbandons, stopAbandons, winningSeats } from "../../../session/endings";
import { seatsOf } from "../../../session/people";
import type { PlayerEvent } from "../events";
import type { Question } from "../outgoing";
import { isAcrossDevices, yourIds, yourSeats } from "../read";
import type { Match } from "../state";
import { namesAt, namesFor } from "./board";
import { type Text, text } from "./text";

/** The event for a button: the step itself, or the question that comes before it. */
export function askFirst(match: Match, question: Question): PlayerEvent {
  return wordsOf(match, question) ? { type: "questioned", question } : { type: "asked", request: question };
}

/** Worked out afresh for each screen, since play goes on while a question is open. Null if there is nothing to ask. */
export function wordsOf(match: Match, question = match.question): { text: Text; yes: string } | null {
  const { session } = match;
  if (!session || !question) return null;
  const forWhom = isAcrossDevices(match) ? " for everybody" : "";
  if (question.type === "erase") {
    const what = session.previousId || session.rematchId ? "all the games at this table" : "this game";
    return {
      text: text`Erase ${what}${forWhom}, with every name and score? This cannot be undone.`,
      yes: "Erase",
    };
  }
  if (question.type === "stop") {
    const words = text`End the game${forWhom}? ${whoWouldWin(match, session)}`;
    return stopAbandons(session, session.status) ? { text: words, yes: "End the game" } : null;
  }
  const isOwn = yourIds(match).includes(question.player);
  const seats = session.next
    ? seatsOf(session, [question.player]).filter((seat) => !session.players[seat]?.left)
    : [];
  if (seats.length === 0)
    return isOwn
      ? null
      : { text: text`Remove ${namesFor(match, [question.player])} from the table?`, yes: "Remove" };
  const outcome = leavingAbandons(session.players, seats)
    ? text`That ends the game. ${whoWouldWin(match, session)}`
    : `${isOwn ? "You" : "They"} cannot come back into this game.`;
  return isOwn
    ? { text: text`Leave the table? ${outcome}`, yes: "Leave" }
    : { text: text`Remove ${namesFor(match, [question.player])}? ${outcome}`, yes: "Remove" };
}

function whoWouldWin(match: Match, session: Session): Text {
  const hasResult = session.roundsPlayed > 0;
  const winners = winningSeats({ ...session, status: "abandoned", hasResult, stoppedBy: yourSeats(match) });
  if (winners.length === 0) return text`Nobody wins.`;
  return text`${namesAt(match, winners)} ${winners.length > 1 ? "tie" : "wins"}.`;
}
