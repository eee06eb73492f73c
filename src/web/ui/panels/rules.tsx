import type { JSX } from "preact";
import { OutsideLink } from "../common/outside-link";
import { useGame } from "../game-context";
import { OddsChart } from "./odds-chart";

export function Rules(): JSX.Element {
  const { game } = useGame().screen;
  return (
    <>
      <ul class="rules">
        {game.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <OddsChart />
      <OutsideLink href={`/outcomes/${game.id}.csv`}>Every possible roll and its score (CSV)</OutsideLink>
    </>
  );
}
