import type { JSX } from "preact";
import type { DiceDuelRoll } from "../../api/types";
import { Change } from "./change";
import { Dice } from "./die";
import type { Drawing, StageProps } from "./drawing";

interface TurnProps {
  roll?: DiceDuelRoll;
  roller?: string;
  opponent?: string;
  /** Shown before the first roll. */
  hint: string;
}

function Turn({ roll, roller, opponent, hint }: TurnProps): JSX.Element {
  return (
    <div class="turn">
      <Dice faces={roll?.dice ?? [undefined, undefined]} />
      <div class="turn-text">
        <p class="turn-title">
          <bdi>{roller}</bdi> {roll && <small class="reveal">sum {roll.sum}</small>}
        </p>
        <p class={roll ? "reason reveal" : "reason"}>{roll?.explanation.split(":")[0] ?? hint}</p>
      </div>
      {roll && (
        <p class="changes reveal">
          <Change points={roll.points}>
            <bdi>{roller}</bdi>
          </Change>
          <Change points={roll.opponentPoints}>
            <bdi>{opponent}</bdi>
          </Change>
        </p>
      )}
    </div>
  );
}

function Stage({ round, names: [first, second] }: StageProps): JSX.Element {
  const rolls = (round?.rolls ?? []) as unknown as DiceDuelRoll[];
  return (
    <div class="duel">
      <Turn
        roll={rolls[0]}
        roller={first}
        opponent={second}
        hint="The gap between your dice wins or loses points."
      />
      <Turn
        roll={rolls[1]}
        roller={second}
        opponent={first}
        hint="Rolls after you. Stop when you are ahead."
      />
    </div>
  );
}

export const diceDuel: Drawing = { Emblem: () => <Dice faces={[2, 5]} />, Stage };
