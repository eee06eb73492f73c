import type { JSX } from "preact";
import type { Round } from "../../api/types";
import type { Verdict } from "../client/verdict";
import { numberText } from "../drawings/change";
import { Dice } from "../drawings/die";
import { MARKS } from "./fairness";
import { ScoreChart } from "./score-chart";

interface Props {
  rounds: Round[];
  names: string[];
  verdicts: Map<number, Verdict>;
}

export function History({ rounds, names, verdicts }: Props): JSX.Element {
  const [first] = rounds;
  if (!first) return <p>No round has been played yet.</p>;
  return (
    <>
      <ScoreChart rounds={rounds} names={names} />
      <table class="history">
        <thead>
          <tr>
            <th scope="col">Round</th>
            <th scope="col">Dice</th>
            <th scope="col">Score</th>
            <th scope="col">Check</th>
          </tr>
        </thead>
        <tbody>
          {rounds.toReversed().map(({ number, rolls, guesses, scores }) => {
            const level = verdicts.get(number)?.level ?? "unwitnessed";
            return (
              <tr key={number}>
                <th scope="row">{number}</th>
                <td>
                  {rolls.map((roll) => (
                    <Dice key={roll.seat} faces={roll.dice} />
                  ))}
                  {guesses && <small>{guesses.join(", ")}</small>}
                </td>
                <td>{scores.map(numberText).join(" : ")}</td>
                <td class={level}>{MARKS[level].short}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {first.number > 1 && <p>Rounds before {first.number} are not shown. The API has them all.</p>}
    </>
  );
}
