import type { JSX } from "preact";
import type { DiceDuelRoll } from "../../games/dice-duel";
import { changeText } from "../match/screen/text";
import { Name } from "../ui/common/names";
import { Change } from "./change";
import { Dice } from "./die";
import type { Drawing, StageProps } from "./drawing";

const HINTS = ["The gap between the dice wins or loses points.", "Rolls second."];

function reasonFor({ rule, difference, sum, points }: DiceDuelRoll): string {
  if (rule === "doubles") return `Doubles, so the roller gains the factors of ${sum} below it.`;
  const [higher, , parity] = rule.split("-");
  return `The ${higher} die is higher by ${difference}, which is ${parity}, so the ${points > 0 ? "roller" : "opponent"} gains.`;
}

interface LaneProps {
  roll?: DiceDuelRoll;
  roller?: string;
  opponent?: string;
  hint?: string;
  /** It follows another roll of the same turn. */
  isLater: boolean;
}

function Lane({ roll, roller, opponent, hint, isLater }: LaneProps): JSX.Element {
  return (
    <div class={isLater ? "turn later" : "turn"}>
      <Dice faces={roll?.dice ?? [undefined, undefined]} />
      <p class="turn-title">
        <Name of={roller} />
        {roll && <small class="reveal">sum {roll.sum}</small>}
      </p>
      <p class={roll ? "reason reveal" : "reason"}>{roll ? reasonFor(roll) : hint}</p>
      {roll && (
        <p class="changes reveal">
          <Change points={roll.points} />
          <Change points={roll.opponentPoints}>
            <Name of={opponent} />
          </Change>
        </p>
      )}
    </div>
  );
}

function Stage({ round, rolls, lastTurn, names }: StageProps<DiceDuelRoll>): JSX.Element {
  return (
    <div class="duel">
      {HINTS.map((hint, seat) => {
        const roll = rolls.find((candidate) => candidate.seat === seat);
        const isLater = seat === 1 && lastTurn.length > 1;
        const key = `${seat} ${roll && round?.number}`;
        return (
          <Lane
            key={key}
            {...{ roll, hint, isLater }}
            roller={names[seat] ?? "Empty seat"}
            opponent={names[1 - seat]}
          />
        );
      })}
    </div>
  );
}

export const diceDuel: Drawing<DiceDuelRoll> = {
  Emblem: () => <Dice faces={[2, 5]} />,
  Stage,
  outcomeOf: ({ points, opponentPoints }) =>
    changeText(points) + (opponentPoints ? `, opponent ${changeText(opponentPoints)}` : ""),
};
