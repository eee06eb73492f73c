import { drawDice, sumOf } from "./dice";
import type { BaseRoll, Game, Play, ScoredPlay, Turns } from "./game";
import { addPoints, seatsWhere } from "./scores";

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
    isOneTurn: false,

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

/** A round of one turn, which waits for every person. */
export const ALL_AT_ONCE: Pick<Turns<BaseRoll>, "isOneTurn" | "movers"> = {
  isOneTurn: true,
  movers: (occupants, soFar) => (soFar ? null : seatsWhere(occupants, (occupant) => occupant === "person")),
};

/** Everybody rolls from one seed, in seat order. */
export function rollTogether<R extends BaseRoll & { points: number }>(rolling: Rolling<R>): Turns<R> {
  return { ...rollInTurn(rolling), ...ALL_AT_ONCE };
}

/** The round after one more turn. `soFar` is null for its first turn, and `lastRound` in the first round. */
export function addTurn<R extends BaseRoll>(
  soFar: Play<R> | null,
  turn: Play<R>,
  lastRound: ScoredPlay<R> | null,
): ScoredPlay<R> {
  const points = addPoints(turn.points, soFar?.points ?? []);
  return {
    number: (lastRound?.number ?? 0) + 1,
    ...turn,
    rolls: [...(soFar?.rolls ?? []), ...turn.rolls],
    points,
    scores: addPoints(points, lastRound?.scores ?? []),
  };
}

export function startsTogether(game: Game<BaseRoll>, playerCount: number): boolean {
  return game.together !== undefined && playerCount > game.seatCount.max;
}

export function turnsFor<R extends BaseRoll>(game: Game<R>, rollsTogether: boolean): Turns<R> {
  return (rollsTogether && game.together) || game;
}
