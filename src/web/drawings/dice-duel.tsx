import type { JSX } from "preact";
import { factorsBelow } from "../../games/dice";
import type { DiceDuelRoll } from "../../games/dice-duel";
import { changeText, type Text, text } from "../match/screen/text";
import { Name, Words } from "../ui/common/names";
import { Change } from "./change";
import { Dice } from "./die";
import type { Drawing, StageProps } from "./drawing";

const HINTS = ["The gap between the dice wins or loses points.", "Rolls second."];

function doublesReason(sum: number, gainer: string): Text {
  return text`Doubles, so ${[{ name: gainer }]} gains the factors of ${sum}: ${factorsBelow(sum).join(" + ")}.`;
}

function gapReason(rule: string, difference: number, gainer: string): Text {
  const [higher = "", , parity = ""] = rule.split("-");
  return text`The ${higher} die is higher by ${difference}, which is ${parity}, so ${[{ name: gainer }]} gains.`;
}

function reasonFor({ rule, difference, sum, points }: DiceDuelRoll, roller: string, opponent: string): Text {
  return rule === "doubles"
    ? doublesReason(sum, roller)
    : gapReason(rule, difference, points > 0 ? roller : opponent);
}

/** For stages.css. A name is never broken over two lines. */
function spacer(words: Text): string {
  return words
    .map((part) => (typeof part === "string" ? part : part.name.replaceAll(" ", "\u00a0")))
    .join("");
}

interface LaneProps {
  roll?: DiceDuelRoll;
  roller: string;
  opponent: string;
  hint: string;
  /** It follows another roll of the same turn. */
  isLater: boolean;
}

function Lane({ roll, roller, opponent, hint, isLater }: LaneProps): JSX.Element {
  const longerName = roller.length > opponent.length ? roller : opponent;
  return (
    <div class={isLater ? "turn later" : "turn"}>
      <Dice faces={roll?.dice ?? [undefined, undefined]} />
      <p class="turn-title">
        <Name of={roller} />
        {roll && <small class="reveal">sum {roll.sum}</small>}
      </p>
      <p
        class={roll ? "reason reveal" : "reason"}
        data-gap={spacer(gapReason("second-higher-even", 4, longerName))}
        data-doubles={spacer(doublesReason(12, roller))}
      >
        <span>
          <Words of={roll ? reasonFor(roll, roller, opponent) : hint} />
        </span>
      </p>
      <p class="changes reveal">
        {roll && <Change points={roll.points} />}
        {roll && (
          <Change points={roll.opponentPoints}>
            <Name of={opponent} />
          </Change>
        )}
      </p>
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
            opponent={names[1 - seat] ?? ""}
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
