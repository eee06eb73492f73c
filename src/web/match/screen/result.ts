// How a game ended, and who is ahead in its series.

import type { Session } from "../../../api/types";
import { listedIn, namesOf } from "../../../session/names";
import { countPeople, withoutEmpty } from "../../../session/seats";
import { nameList, numberText, type Text, text, winsList } from "./text";

export function resultText(session: Session): Text {
  const { status, players, winners, stoppedBy } = session;
  const who = (seats: number[]) => nameList(namesOf(session), seats);
  const seated = withoutEmpty(players);
  if (status === "abandoned") {
    const gone = seated.flatMap(({ left, seat }) => (left ? seat : []));
    if (!stoppedBy) return text`Without ${who(gone)}, the game is over.`;
    const isNamed = countPeople(players) > 1 && stoppedBy.length === 1;
    return isNamed ? text`${who(stoppedBy)} abandoned the game.` : text`The game was abandoned.`;
  }
  if (session.roundsPlayed === 0) return text`The game was stopped before its first round.`;
  const scores = seated
    .map(({ score }) => score)
    .sort((a, b) => b - a)
    .map(numberText);
  const isTie = winners.length > 1;
  if (scores.length === 1) return text`Final score: ${scores.join()}`;
  if (scores.length === 2 && isTie) return text`It is a tie, ${scores.join(" to ")}.`;
  const margin = scores.length === 2 ? `, ${scores.join(" to ")}` : ` with ${scores[0]}`;
  return text`${who(winners)} ${isTie ? "tie" : "wins"}${margin}.`;
}

/** Null where there is nothing to compare. */
export function winsText(session: Session): Text | null {
  const people = listedIn(session);
  if (people.length < 2 || people.every(({ wins }) => wins === 0)) return null;
  const isTie = session.winners.length > 1 && session.roundsPlayed > 0;
  return text`${isTie ? "A tie counts as a win for each. " : ""}Wins so far: ${winsList(people)}`;
}
