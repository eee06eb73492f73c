import type { JSX } from "preact";
import type { Roll, Round } from "../../api/types";

export type Seated<R extends Roll> = R & { seat: number | null };

export interface StageProps<R extends Roll> {
  /** The round to show, complete or not. Null before the first, and while this browser's move is hidden. */
  round: Omit<Round, "rolls"> | null;
  rolls: Seated<R>[];
  /** Those of `rolls` that the last turn made. */
  lastTurn: Seated<R>[];
  names: string[];
  yourSeats: number[];
}

/** How one game looks. It draws what the API says, and holds no scoring rule. */
export interface Drawing<R extends Roll> {
  /** The picture on the game's card. */
  Emblem(): JSX.Element;
  /** What the choice of rules calls this game, if it has variants or is one. */
  rulesLabel?: string;
  Stage(props: StageProps<R>): JSX.Element;
  /** What a roll came to, in a word or two, for the history. */
  outcomeOf(roll: R): string;
}
