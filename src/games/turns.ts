import { drawDice, sumOf } from "./dice";
import type { BaseRoll, Turns } from "./game";

interface Rolling<R> {
  dicePerRoll: number;
  score(dice: number[]): R;
  /** What a roll gives to each seat but the roller's. */
  othersPoints?(roll: R): number;
}

/** People roll one at a time, in seat order. The computers seated directly after one roll in the same turn. */
export function rollInTurn<R extends BaseRoll & { points: number }>(rolling: Rolling<R>): Turns<R> {
  const { dicePerRoll, score, othersPoints = () => 0 } = rolling;
  return {
    move: "roll",
    choices: [],

    movers(occupants, soFar) {
      const next = occupants.indexOf("person", (soFar?.rolls.at(-1)?.seat ?? -1) + 1);
      return next < 0 ? null : [next];
    },

    playTurn(draw, { occupants, movers }) {
      const rollers = [...movers];
      for (let seat = Math.max(...movers) + 1; occupants[seat] === "computer"; seat++) rollers.push(seat);
      const rolls = rollers.map((seat) => ({ seat, ...score(drawDice(draw, dicePerRoll)) }));
      const points = occupants.map((_, seat) =>
        sumOf(rolls.map((roll) => (roll.seat === seat ? roll.points : othersPoints(roll)))),
      );
      return { rolls, points };
    },
  };
}
