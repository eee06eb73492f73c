import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Round } from "../../../api/types";
import { sumOf } from "../../../games/dice";
import { API_PATH } from "../../../session/paths";
import { turnsOf } from "../../../session/turn";
import { outcomeOf } from "../../drawings";
import { Dice } from "../../drawings/die";
import { gapAfter } from "../../match/read";
import { roundsShown } from "../../match/screen/board";
import { changeText, numberText } from "../../match/screen/text";
import { Action } from "../common/action";
import { Name } from "../common/names";
import { OutsideLink } from "../common/outside-link";
import { Panel } from "../common/panel";
import { useGame } from "../game-context";
import { ScoreChart } from "./score-chart";
import { TurnProof } from "./turn-proof";

/** About this many lines are shown at first, and with each press for more. */
const LINES = 100;

export function History(): JSX.Element {
  const { match, screen, dispatch } = useGame();
  const step = Math.ceil(LINES / (screen.names.length + 1));
  const [count, setCount] = useState(step);
  const [firstEarlier, setFirstEarlier] = useState(0);
  const rounds = roundsShown(match);
  const shown = rounds.slice(-count).reverse();
  if (rounds.length === 0) return <p>No turn has been played in this game yet.</p>;

  function showEarlier(): void {
    if (count + step > rounds.length) dispatch({ type: "wanted-earlier" });
    setCount(count + step);
    setFirstEarlier((shown.at(-1)?.number ?? 0) - 1);
  }
  return (
    <>
      <ScoreChart rounds={rounds} />
      <OutsideLink href={`${API_PATH}/sessions/${match.session?.id}/moves.csv`}>
        Download the moves (CSV)
      </OutsideLink>
      <ol class="history">
        {shown.map((round) => (
          <PastRound key={round.number} round={round} takesFocus={round.number === firstEarlier} />
        ))}
      </ol>
      {shown.at(-1)?.number !== 1 && (
        <Action onPress={showEarlier}>
          {gapAfter(match) === null ? "Show earlier rounds" : "Loading earlier rounds…"}
        </Action>
      )}
    </>
  );
}

function PastRound({ round, takesFocus }: { round: Round; takesFocus: boolean }): JSX.Element {
  const item = useRef<HTMLLIElement>(null);
  // The button that asked for this round has moved far down, or gone.
  useLayoutEffect(() => void (takesFocus && item.current?.querySelector("summary")?.focus()), [takesFocus]);
  const { screen } = useGame();
  const turns = turnsOf(round);
  const title = (
    <>
      <b class="round-number">Round {round.number}</b>
      <span class="more"> Proof</span>
    </>
  );
  return (
    <li ref={item}>
      <Panel title={title}>
        {turns.map((turn) => (
          <Fragment key={turn.index}>
            {turns.length > 1 && (
              <p>
                <b>
                  <Name of={screen.names[turn.rolls[0]?.seat ?? 0]} />
                </b>
              </p>
            )}
            <TurnProof turn={turn} />
          </Fragment>
        ))}
      </Panel>
      <Lines round={round} />
    </li>
  );
}

/** A line for each roll and each guess, with what it came to and the player's total just after it. */
function Lines({ round }: { round: Round }): JSX.Element {
  const { game, names } = useGame().screen;
  const standIn = (seat: number | null) =>
    seat !== null && round.standIns.includes(seat) && <span class="tag">stand-in</span>;
  // In a duel, the opponent's later roll changes the score again.
  const laterPoints = (index: number) =>
    sumOf(round.rolls.slice(index + 1).map((roll) => ("opponentPoints" in roll ? roll.opponentPoints : 0)));
  const total = (seat: number, index = 0) => (
    <span class="total">total {numberText((round.scores[seat] ?? 0) - laterPoints(index))}</span>
  );
  return (
    <ul class="lines-of-round">
      {round.rolls.map((roll, index) => (
        <li key={`roll ${roll.seat}`}>
          {roll.seat === null ? <span class="who">The dealer</span> : <Name of={names[roll.seat]} />}
          {standIn(roll.seat)}
          <span class="what">
            <Dice faces={roll.dice} />
            <b>{outcomeOf(game.id, roll)}</b>
            {roll.seat !== null && total(roll.seat, index)}
          </span>
        </li>
      ))}
      {round.guesses?.map(
        (guess, seat) =>
          guess && (
            <li key={seat}>
              <Name of={names[seat]} />
              {standIn(seat)}
              <span class="what">
                <span>said {guess}</span>
                <b>{changeText(round.points[seat] ?? 0)}</b>
                {total(seat)}
              </span>
            </li>
          ),
      )}
    </ul>
  );
}
