import { yourSeats } from "../read";
import type { Match } from "../state";
import { boardOf, lastTurn, namesAt, rollsShown } from "./board";
import { MOST_IN_ORDER } from "./players";
import { nameList, type Text, text } from "./text";

/** The last turn and the scores, for a screen reader. In a crowd it tells only of this browser's seats. */
export function announcementOf(match: Match): Text {
  const board = boardOf(match);
  const { round, turn } = lastTurn(board) ?? {};
  if (!round || !turn) return [];
  const isTold = (seat: number) => board.players.length <= MOST_IN_ORDER || yourSeats(match).includes(seat);
  const rolls = rollsShown(match, turn.rolls).flatMap(({ seat, dice, explanation }) => {
    return text` ${seat === null ? "The dealer" : round.standIns.includes(seat) ? text`A stand-in for ${namesAt(match, [seat])}` : namesAt(match, [seat])} rolled ${dice.join(", ")}. ${explanation}`;
  });
  const scores = board.players.flatMap(({ seat, name, score }) => {
    const guessed = turn.guesses?.[seat] ? `guessed ${turn.guesses[seat]}, and ` : "";
    return name && isTold(seat) ? text` ${namesAt(match, [seat])} ${guessed}has ${score}.` : [];
  });
  return text`Round ${round.number}.${rolls}${scores}`;
}

export function comingsOf({ comings }: Match): Text {
  const told = (names: string[], verb: string) =>
    names.length > 0 ? text`${nameList(names)} ${verb}. ` : [];
  return [...told(comings.joined, "joined"), ...told(comings.left, "left")];
}
