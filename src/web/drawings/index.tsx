import type { JSX } from "preact";
import type { GameId, Roll, Round } from "../../api/types";
import { diceDuel } from "./dice-duel";
import type { Drawing, Seated } from "./drawing";
import { oddOrEven } from "./odd-or-even";
import { runForIt, runForItFamily } from "./run-for-it";

type RollOf = { [Id in GameId]: Extract<Roll, { game: Id }> };

/** A game that is registered and has no drawing here does not compile. */
export const DRAWINGS: { [Id in GameId]: Drawing<RollOf[Id]> } = {
  "dice-duel": diceDuel,
  "odd-or-even": oddOrEven,
  "run-for-it": runForIt,
  "run-for-it-family": runForItFamily,
};

interface Props<Id extends GameId> {
  game: Id;
  round: Round | null;
  names: string[];
  yourSeats: number[];
}

export function Stage<Id extends GameId>({ game, round, names, yourSeats }: Props<Id>): JSX.Element {
  const { Stage: GameStage }: Drawing<RollOf[Id]> = DRAWINGS[game];
  const rolls = rollsOf(game, round?.rolls ?? []);
  const lastTurn = rolls.slice(-(round?.proofs.at(-1)?.rollCount ?? 0));
  return <GameStage {...{ round, rolls, lastTurn, names, yourSeats }} />;
}

export function outcomeOf<Id extends GameId>(game: Id, roll: Seated<Roll>): string {
  const drawing: Drawing<RollOf[Id]> = DRAWINGS[game];
  return rollsOf(game, [roll]).map(drawing.outcomeOf).join();
}

function rollsOf<Id extends GameId>(game: Id, rolls: Seated<Roll>[]): Seated<RollOf[Id]>[] {
  return rolls.filter((roll): roll is Seated<Roll> & Seated<RollOf[Id]> => roll.game === game);
}
