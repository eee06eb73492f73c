import type { JSX } from "preact";
import type { RunForItRoll } from "../../games/run-for-it";
import type { RunForItFamilyRoll } from "../../games/run-for-it-family";
import { changeText } from "../match/screen/text";
import { Name } from "../ui/common/names";
import { Dice, Die } from "./die";
import type { Drawing, StageProps } from "./drawing";

const POSITIONS = [1, 2, 3, 4, 5, 6];

/** The dice as they fell, with each run picked out in a colour of its own. */
function RunDice({ dice, runs }: { dice: number[]; runs: number[][] }): JSX.Element {
  return (
    <span class="dice">
      {POSITIONS.map((position) => {
        const run = runs.findIndex((positions) => positions.includes(position));
        const step = runs.flat().indexOf(position) + 1;
        return (
          <span key={position} class={step ? `picked run-${run}` : "passed"} style={{ "--step": step }}>
            <Die face={dice[position - 1]} />
          </span>
        );
      })}
    </span>
  );
}

function drawRuns<R extends RunForItRoll | RunForItFamilyRoll>(
  rulesLabel: string,
  runsOf: (roll: R) => number[][],
): Drawing<R> {
  const outcomeOf = ({ points }: R) => (points ? changeText(points) : "No run");

  function Stage({ round, lastTurn, names }: StageProps<R>): JSX.Element {
    if (lastTurn.length === 0) {
      return (
        <div class="run">
          <Dice faces={POSITIONS.map(() => undefined)} />
          <p class="reason">Find a 1, then a 2, then a 3…</p>
        </div>
      );
    }
    return (
      <div class="runs">
        {lastTurn.map((roll, index) => (
          <div key={`${round?.number} ${roll.seat}`} class={index > 0 ? "run later" : "run"}>
            <RunDice dice={roll.dice} runs={runsOf(roll)} />
            <p class="call reveal">
              {names.length > 1 && <Name of={names[roll.seat ?? 0]} />}
              <b>{outcomeOf(roll)}</b>
            </p>
            {lastTurn.length === 1 && <p class="reason reveal">{roll.explanation}</p>}
          </div>
        ))}
      </div>
    );
  }

  return { Emblem: () => <Dice faces={[1, 2, 3]} />, rulesLabel, Stage, outcomeOf };
}

export const runForIt = drawRuns<RunForItRoll>("Classic: one run, 1 point a die", (roll) => [roll.positions]);
export const runForItFamily = drawRuns<RunForItFamilyRoll>(
  "Family: every run, 5 points a die",
  (roll) => roll.runs,
);
