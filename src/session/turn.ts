// Reads the turns back out of a round.

import type { Round, TurnProof } from "./public";

export interface Turn {
  /** Its place in the round, from 0. */
  index: number;
  proof: TurnProof;
  /** The place of its first roll among the round's. */
  firstRoll: number;
  rolls: Round["rolls"];
  guesses: Round["guesses"];
  /** The seats that were stood in for in this turn. */
  standIns: number[];
}

export function turnsOf({
  proofs,
  rolls,
  guesses,
  standIns,
}: Pick<Round, "proofs" | "rolls" | "guesses" | "standIns">): Turn[] {
  let end = 0;
  return proofs.map((proof, index) => {
    const firstRoll = end;
    end += proof.rollCount;
    const moves = { rolls: rolls.slice(firstRoll, end), guesses };
    return {
      index,
      proof,
      firstRoll,
      ...moves,
      standIns: standIns.filter((seat) => hasMovedIn(moves, seat)),
    };
  });
}

export function hasMovedIn({ rolls, guesses }: Pick<Turn, "rolls" | "guesses">, seat: number): boolean {
  return Boolean(guesses?.[seat]) || rolls.some((roll) => roll.seat === seat);
}

export function turnOfSeat(round: Parameters<typeof turnsOf>[0], seat: number): Turn | undefined {
  return turnsOf(round).find((turn) => hasMovedIn(turn, seat));
}

export interface SeatMove {
  seat: number;
  /** For a guess, these are the dealer's. */
  dice: number[];
  guess?: string;
  /** What it gave its own player. A round's `points` also count what an opponent's roll gave or took. */
  points: number;
}

/** Each seat's roll or guess in a round, in playing order. */
export function movesIn({ rolls, guesses = [], points }: Round): SeatMove[] {
  return rolls.flatMap(({ seat: roller, dice, points: rolled = 0 }): SeatMove[] => {
    if (roller !== null) return [{ seat: roller, dice, points: rolled }];
    return guesses.flatMap((guess, seat) =>
      guess === null ? [] : { seat, dice, guess, points: points[seat] ?? 0 },
    );
  });
}
