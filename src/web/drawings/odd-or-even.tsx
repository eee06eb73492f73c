import type { JSX } from "preact";
import type { OddOrEvenRoll } from "../../api/types";
import { Change } from "./change";
import { Dice } from "./die";
import type { Drawing, StageProps } from "./drawing";

function Cup({ isLifted }: { isLifted: boolean }): JSX.Element {
  return (
    <svg
      class={isLifted ? "cup lifted" : "cup"}
      viewBox="0 0 160 130"
      role="img"
      aria-label={isLifted ? "The cup is lifted" : "The dice are under the cup"}
    >
      <path class="cup-body" d="M40 4h80a10 10 0 0 1 10 9l20 105H10L30 13a10 10 0 0 1 10-9z" />
      <path class="cup-shade" d="M112 4h8a10 10 0 0 1 10 9l20 105h-24z" />
      <path class="cup-stitch" d="M31 26h98M17 102h126" />
      <rect class="cup-rim" x="3" y="113" width="154" height="15" rx="7" />
    </svg>
  );
}

function Stage({ round, names }: StageProps): JSX.Element {
  const roll = round?.rolls[0] as OddOrEvenRoll | undefined;
  return (
    <div class="dealer">
      <div class="under-cup">
        {roll && <Dice faces={roll.dice} />}
        <Cup isLifted={Boolean(roll)} />
      </div>
      {round && roll ? (
        <>
          <p class="call reveal">
            <small>Round {round.number}:</small> {roll.dice.join(" + ")} = {roll.sum}, <b>{roll.parity}</b>
          </p>
          <p class="changes reveal">
            {round.points.map((points, seat) => (
              <Change key={seat} points={points}>
                <bdi>{names[seat]}</bdi> <span>said {round.guesses?.[seat]}</span>
              </Change>
            ))}
          </p>
        </>
      ) : (
        <p class="reason">The cup lifts once both have guessed.</p>
      )}
    </div>
  );
}

export const oddOrEven: Drawing = {
  Emblem: () => <Cup isLifted={false} />,
  choices: [
    { guess: "odd", label: "Odd" },
    { guess: "even", label: "Even" },
  ],
  offersOpponents: true,
  Stage,
};
