import type { JSX } from "preact";
import type { OddOrEvenRoll } from "../../games/odd-or-even";
import { Name } from "../ui/common/names";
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
      <path fill="#c4532f" d="M40 4h80a10 10 0 0 1 10 9l20 105H10L30 13a10 10 0 0 1 10-9z" />
      <path fill="#a8401f" d="M112 4h8a10 10 0 0 1 10 9l20 105h-24z" />
      <path stroke="#ffe2b8" stroke-width="2" stroke-dasharray="6 5" d="M31 26h98M17 102h126" />
      <rect fill="#7f2a12" x="3" y="113" width="154" height="15" rx="7" />
    </svg>
  );
}

/** This browser's players are named, and so are a few others. At a larger table the guesses are counted. */
function Guesses({ round, names, yourSeats }: StageProps<OddOrEvenRoll>): JSX.Element {
  const { guesses = [], points = [] } = round ?? {};
  const count = guesses.filter(Boolean).length;
  const isSmall = count <= Math.max(3, yourSeats.length);
  const named = isSmall ? [...guesses.keys()] : yourSeats;
  const counted = isSmall ? [] : [...new Set(guesses)].filter(Boolean).sort().reverse();
  return (
    <p class="changes reveal">
      {named
        .filter((seat) => guesses[seat])
        .map((seat) => (
          <Change key={seat} points={points[seat] ?? 0}>
            <Name of={names[seat]} /> said {guesses[seat]}
          </Change>
        ))}
      {counted.map((guess) => (
        <Change key={guess} points={points[guesses.indexOf(guess)] ?? 0}>
          {guesses.filter((other) => other === guess).length} of {count} said {guess}
        </Change>
      ))}
    </p>
  );
}

function Stage(props: StageProps<OddOrEvenRoll>): JSX.Element {
  const { round, rolls, names } = props;
  const [roll] = rolls;
  return (
    <div class="dealer" key={round?.number}>
      <div class="under-cup">
        {roll && <Dice faces={roll.dice} />}
        <Cup isLifted={Boolean(roll)} />
      </div>
      {roll && (
        <p class="call reveal">
          <small>Round {round?.number}:</small> {roll.dice.join(" + ")} = {roll.sum}, <b>{roll.parity}</b>
        </p>
      )}
      {roll ? (
        <Guesses {...props} />
      ) : (
        <p class="reason">The cup lifts once {names.length > 2 ? "all" : "both"} have guessed.</p>
      )}
    </div>
  );
}

export const oddOrEven: Drawing<OddOrEvenRoll> = {
  Emblem: () => <Cup isLifted={false} />,
  Stage,
  outcomeOf: ({ sum, parity }) => `${sum}, ${parity}`,
};
