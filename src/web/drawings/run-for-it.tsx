import type { JSX } from "preact";
import type { RunForItRoll } from "../../api/types";
import { changeText } from "./change";
import { Dice, Die } from "./die";
import type { Drawing, StageProps } from "./drawing";

const PLACES = [1, 2, 3, 4, 5, 6];

function Stage({ round }: StageProps): JSX.Element {
  const roll = round?.rolls[0] as RunForItRoll | undefined;
  if (!roll) {
    return (
      <div class="run">
        <Dice faces={PLACES.map(() => undefined)} />
        <p class="reason">Find a 1, then a 2, then a 3…</p>
      </div>
    );
  }
  return (
    <div class="run">
      <span class="dice">
        {PLACES.map((place) => {
          const step = roll.positions.indexOf(place) + 1;
          return (
            <span key={place} class={step ? "picked" : "passed"} style={{ "--step": step }}>
              <Die face={roll.dice[place - 1]} />
            </span>
          );
        })}
      </span>
      <p class="call reveal">
        <b>{roll.won ? changeText(roll.points) : "No run"}</b>
      </p>
      <p class="reason reveal">{roll.explanation}</p>
    </div>
  );
}

export const runForIt: Drawing = { Emblem: () => <Dice faces={[1, 2, 3]} />, Stage };
