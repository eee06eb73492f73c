// How a game ended, and who is ahead in its series.

import type { Session } from "../../../api/types";
import { namesOf } from "../../../session/names";
import { countPeople, withoutEmpty } from "../../../session/seats";
import { nameList, numberText, type Text, text, winsList } from "./text";

export function resultText({ status, players, winners, stoppedBy }: Session): Text {
  const who = (seats: number[]) => nameList(namesOf(players), seats);
  const seated = withoutEmpty(players);
  if (status === "abandoned") {
    const gone = seated.flatMap(({ left, seat }) => (left ? seat : []));
    if (!stoppedBy) return text`Without ${who(gone)}, the game is over.`;
    const isNamed = countPeople(players) > 1 && stoppedBy.length === 1;
    return isNamed ? text`${who(stoppedBy)} abandoned the game.` : text`The game was abandoned.`;
  }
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
export function winsText({ players }: Session): Text | null {
  const names = namesOf(players);
  const seated = withoutEmpty(players).map(({ seat, wins }) => ({ name: names[seat] ?? "", wins }));
  return seated.length > 1 && seated.some(({ wins }) => wins > 0)
    ? text`Wins so far: ${winsList(seated)}`
    : null;
}
