// How a game ended, and who is ahead in its series.

import type { Player, Session } from "../../../api/types";
import { labelsOf, namesOf } from "../../../session/names";
import { countPeople, withoutEmpty } from "../../../session/seats";
import type { PlayerEvent } from "../events";
import { nameList, numberText, sentences, type Text, text, winsList } from "./text";

export function resultText(session: Session): Text {
  const { status, players, stoppedBy, roundsPlayed } = session;
  if (status === "finished")
    return roundsPlayed > 0 ? winnersText(session) : text`The game was stopped before its first round.`;
  const stopper =
    countPeople(players) > 1 && stoppedBy?.length === 1 && nameList(namesOf(session), stoppedBy);
  return text`${winnersText(session)} ${stopper ? text`${stopper} ended the game` : "The game ended"} early.`;
}

export function winnersText(session: Session): Text {
  const { players, winners, hasResult } = session;
  const scores = withoutEmpty(players)
    .map(({ score }) => score)
    .sort((a, b) => b - a)
    .map(numberText);
  if (scores.length === 1 && hasResult) return text`Final score: ${scores.join()}.`;
  if (winners.length === 0) return text`Nobody wins.`;
  const isTie = winners.length > 1;
  const who = text`${nameList(namesOf(session), winners)} ${isTie ? "tie" : "wins"}`;
  // The score would not explain such a win, and `reasonsText` does.
  if (topScorersPassedOver(session).length > 0) return text`${who}.`;
  if (scores.length > 2) return text`${who} with ${scores[0] ?? ""}.`;
  return text`${isTie ? "It is a tie" : who}, ${scores.join(" to ")}.`;
}

/** Why the result is not simply the highest score that the screen has shown. Empty where it is. */
export function reasonsText(session: Session): Text {
  const { players, hasResult, roundsPlayed, droppedRound } = session;
  if (!hasResult) return roundsPlayed === 0 ? text`No round was finished.` : [];
  if (withoutEmpty(players).length === 1) return [];
  const passedOver = topScorersPassedOver(session);
  return sentences(
    droppedRound !== null && text`Round ${droppedRound} was unfinished, so it does not count.`,
    passedOver.some(({ isOut }) => isOut) && text`Whoever has left the game cannot win it.`,
    passedOver.some(({ isOut }) => !isOut) && text`Whoever ends a game early cannot win it.`,
  );
}

/** Those who do not win, though no leader has more points. */
function topScorersPassedOver({ players, leaders, winners }: Session): Player[] {
  const leadingScore = players[leaders[0] ?? 0]?.score ?? 0;
  return withoutEmpty(players).filter(({ seat, score }) => score >= leadingScore && !winners.includes(seat));
}

/** With the names as the page shows them. Someone who plays alone has nobody to compare with. */
export function standingsShown(session: Session): Session["standings"] {
  const labels = labelsOf(session);
  const isAlone = !session.hosts && labels.size < 2;
  return isAlone ? [] : session.standings.map((each) => ({ ...each, name: labels.get(each.id) ?? "" }));
}

/** `renameOf` gives the event for a press on a name. */
export function winsText(session: Session, renameOf: (id: number) => PlayerEvent | null): Text {
  const standings = standingsShown(session).map((each) => ({ ...each, rename: renameOf(each.id) }));
  if (standings.length === 0) return [];
  const isTie = session.winners.length > 1 && session.roundsPlayed > 0;
  return text`${isTie ? "A tie counts as a win for each. " : ""}Wins so far: ${winsList(standings)}`;
}
