// How a game ended, and who is ahead in its series.

import type { Session } from "../../../api/types";
import { labelsOf, namesOf } from "../../../session/names";
import { countPeople, withoutEmpty } from "../../../session/seats";
import { nameList, numberText, type Text, text, winsList } from "./text";

export function resultText(session: Session): Text {
  const { status, players, stoppedBy, roundsPlayed } = session;
  if (status === "finished")
    return roundsPlayed > 0 ? winnersText(session) : text`The game was stopped before its first round.`;
  const stopper =
    countPeople(players) > 1 && stoppedBy?.length === 1 && nameList(namesOf(session), stoppedBy);
  return text`${winnersText(session)} ${stopper ? text`${stopper} ended the game` : "The game ended"} early.`;
}

function winnersText(session: Session): Text {
  const { players, winners, hasResult } = session;
  const scores = withoutEmpty(players)
    .map(({ score }) => score)
    .sort((a, b) => b - a)
    .map(numberText);
  const isTie = winners.length > 1;
  if (scores.length === 1 && hasResult) return text`Final score: ${scores.join()}.`;
  if (winners.length === 0) return text`Nobody wins.`;
  if (scores.length === 2 && isTie) return text`It is a tie, ${scores.join(" to ")}.`;
  const margin = scores.length === 2 ? `, ${scores.join(" to ")}` : ` with ${scores[0]}`;
  return text`${nameList(namesOf(session), winners)} ${isTie ? "tie" : "wins"}${margin}.`;
}

/** With the names as the page shows them. Someone who plays alone has nobody to compare with. */
export function standingsShown(session: Session): Session["standings"] {
  const labels = labelsOf(session);
  const isAlone = !session.hosts && labels.size < 2;
  return isAlone ? [] : session.standings.map((each) => ({ ...each, name: labels.get(each.id) ?? "" }));
}

export function winsText(session: Session): Text {
  const standings = standingsShown(session);
  if (standings.length === 0) return [];
  const isTie = session.winners.length > 1 && session.roundsPlayed > 0;
  return text`${isTie ? "A tie counts as a win for each. " : ""}Wins so far: ${winsList(standings)}`;
}
