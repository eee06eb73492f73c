// The steps that cannot be taken back, and what the page asks before them.

import type { Session } from "../../../api/types";
import { isStopEarly, leavingAbandons } from "../../../session/endings";
import { presentOf } from "../../../session/seats";
import type { PlayerEvent } from "../events";
import type { Question } from "../outgoing";
import { isAcrossDevices, yourIds, yourSeats } from "../read";
import type { Match } from "../state";
import { namesFor } from "./board";
import { ifFinishedWithout, ifStopped, leavingFinishes } from "./forecast";
import { reasonsText, winnersText } from "./result";
import { sentences, type Text, text } from "./text";

interface Words {
  text: Text;
  /** The label of the button that goes ahead. */
  yes: string;
}

/** The event for a button: the step itself, or the question that comes before it. */
export function askFirst(match: Match, question: Question): PlayerEvent {
  return wordsOf(match, question) ? { type: "questioned", question } : { type: "asked", request: question };
}

/** Worked out afresh for each screen, since play goes on while a question is open. Null if there is nothing to ask. */
export function wordsOf(match: Match, question = match.question): Words | null {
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
  if (question.type === "leave") return leavingWords(match, session, question.player);
  if (!isStopEarly(session, session.status)) return null;
  const verdict = verdictText(ifStopped(session, yourSeats(match)));
  return { text: text`End the game${forWhom}? ${verdict}`, yes: "End the game" };
}

function leavingWords(match: Match, session: Session, id: number): Words | null {
  const seat = session.next ? presentOf(session.players).find((player) => player.id === id)?.seat : undefined;
  if (yourIds(match).includes(id)) {
    if (seat === undefined) return null;
    return { text: text`Leave the table? ${afterLeaving(match, session, seat, "You")}`, yes: "Leave" };
  }
  const name = namesFor(match, [id]);
  if (seat === undefined) return { text: text`Remove ${name} from the table?`, yes: "Remove" };
  return { text: text`Remove ${name}? ${afterLeaving(match, session, seat, "They")}`, yes: "Remove" };
}

function afterLeaving(match: Match, session: Session, seat: number, who: "You" | "They"): Text {
  if (leavingAbandons(session.players, [seat]))
    return text`That ends the game. ${verdictText(ifStopped(session, yourSeats(match)))}`;
  if (!leavingFinishes(session, seat)) return text`${who} cannot come back into this game, or win it.`;
  // Where all move at once, the last round's dice are still to come.
  if (!session.partialRound) return text`The others then finish the game. ${who} cannot win it.`;
  return text`That ends the game. ${verdictText(ifFinishedWithout(session, seat))}`;
}

/** In the words that the result will have. */
function verdictText(ended: Session): Text {
  return sentences(winnersText(ended), reasonsText(ended));
}
