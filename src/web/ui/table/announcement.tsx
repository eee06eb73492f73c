import { Fragment, type JSX } from "preact";
import { yourSeats } from "../../match/read";
import { Name } from "../common/names";
import type { Scene } from "./scene";
import { lastTurn, MOST_IN_ORDER } from "./standing";

/** The last turn and the scores in words, for a screen reader. Of a crowd it tells only this browser's seats. */
export function Announcement({ standing, names, match }: Scene): JSX.Element {
  const { round, turn } = lastTurn(standing) ?? {};
  const { players } = standing;
  const told = players.filter(
    ({ seat, name }) => name && (players.length <= MOST_IN_ORDER || yourSeats(match).includes(seat)),
  );
  return (
    <p class="unseen" role="status">
      {round && turn && (
        <span key={`${round.number} ${turn.index}`}>
          Round {round.number}.
          {turn.rolls.map(({ seat, dice, explanation }) => (
            <Fragment key={seat}>
              {" "}
              {seat === null ? "The dealer" : <Name of={names[seat]} />} rolled {dice.join(", ")}.{" "}
              {explanation}
            </Fragment>
          ))}
          {told.map(({ seat, score }) => (
            <Fragment key={seat}>
              {" "}
              <Name of={names[seat]} />{" "}
              {turn.guesses?.[seat] ? `guessed ${turn.guesses[seat]}, and has` : "has"} {score}.
            </Fragment>
          ))}
        </span>
      )}
    </p>
  );
}
