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

function Lane({ seat, rolls, lastTurn, names }: StageProps<DiceDuelRoll> & { seat: number }): JSX.Element {
  const roll = rolls.find((each) => each.seat === seat);
  const roller = names[seat] ?? "Empty seat";
  const opponent = names[1 - seat] ?? "";
  const longerName = roller.length > opponent.length ? roller : opponent;
  return (
    <div class={seat === 1 && lastTurn.length > 1 ? "turn later" : "turn"}>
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
          <Words of={roll ? reasonFor(roll, roller, opponent) : (HINTS[seat] ?? "")} />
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

function Stage(props: StageProps<DiceDuelRoll>): JSX.Element {
  // A new key plays the roll's motion again.
  const keyOf = (seat: number) => `${seat} ${props.rolls[seat] && props.round?.number}`;
  return (
    <div class="duel">
      <Lane key={keyOf(0)} seat={0} {...props} />
      <Lane key={keyOf(1)} seat={1} {...props} />
    </div>
  );
}

export const diceDuel: Drawing<DiceDuelRoll> = {
  Emblem: () => <Dice faces={[2, 5]} />,
  Stage,
  outcomeOf: ({ points, opponentPoints }) =>
    changeText(points) + (opponentPoints ? `, opponent ${changeText(opponentPoints)}` : ""),
};
