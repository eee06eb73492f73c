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
  const levelOf = (round: number) => verdicts.get(round)?.level ?? "unwitnessed";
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
            const level = levelOf(number);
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
      {[...new Set(rounds.map((round) => levelOf(round.number)))].map((level) => (
        <p key={level} class="key">
          <b>{MARKS[level].short}.</b> {MARKS[level].meaning}
        </p>
      ))}
      {first.number > 1 && <p>Rounds before {first.number} are not loaded.</p>}
    </>
  );
}
