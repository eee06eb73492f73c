// The steps that cannot be taken back, each behind its question.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isFixed } from "../../../games/length";
import { presentOf } from "../../../session/seats";
import { awaySeats, isAcrossDevices, yourSeats } from "../../match/read";
import type { Match } from "../../match/state";
import { Action } from "../common/action";
import { Names } from "../common/names";
import type { Phase } from "./phase";
import type { Question, Scene } from "./scene";

export function stop({ driver, match, standing, ask }: Scene): void {
  const act = () => driver.ask({ type: "stop" });
  if (!isFixed(standing) && standing.status === "playing") act();
  else
    ask({
      text: `Abandon the game${isAcrossDevices(match) ? " for everybody" : ""}? Nobody wins.`,
      yes: "Abandon",
      act,
    });
}

/** Before the start nothing is lost by it, so nothing is asked. */
export function leave({ driver, match, standing, names, ask }: Scene, seats: number[]): void {
  const act = () => driver.ask({ type: "leave", seats });
  if (!standing.next) {
    act();
    return;
  }
  const isOwn = seats.every((seat) => yourSeats(match).includes(seat));
  const endsIt = presentOf(standing.players).filter(({ seat }) => !seats.includes(seat)).length < 2;
  const outcome = endsIt
    ? "That ends the game, and nobody wins."
    : `${isOwn ? "You" : "They"} cannot come back into this game.`;
  const question = isOwn ? (
    "Leave this game"
  ) : (
    <>
      Go on without <Names names={names} seats={seats} />
    </>
  );
  ask({
    text: (
      <>
        {question}? {outcome}
      </>
    ),
    yes: isOwn ? "Leave" : "Remove",
    act,
    absent: awaySeats(match).filter((seat) => seats.includes(seat)),
  });
}

/** The question on the screen. It goes when what it was about has changed. */
export function useQuestion(
  match: Match,
  phase: Phase,
): [Question | null, (question: Question | null) => void] {
  const [question, ask] = useState<Question | null>(null);
  const away = awaySeats(match);
  const isSomeoneBack = question?.absent?.some((seat) => !away.includes(seat));
  useEffect(() => ask(null), [phase]);
  useEffect(() => void (isSomeoneBack && ask(null)), [isSomeoneBack]);
  return [question, ask];
}

interface AnswersProps {
  question: Question;
  isBusy: boolean;
  close(): void;
}

/** The harmless answer lies where the button that asked was, so a second tap undoes the first. */
export function Answers({ question, isBusy, close }: AnswersProps): JSX.Element {
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent) => key === "Escape" && close();
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, []);
  function agree(): void {
    close();
    question.act();
  }
  return (
    <>
      <Action isQuiet isOff={isBusy} onPress={agree}>
        {question.yes}
      </Action>
      <Action onPress={close}>Go back</Action>
    </>
  );
}
