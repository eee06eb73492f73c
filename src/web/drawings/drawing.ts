import type { JSX } from "preact";
import type { Round } from "../../api/types";

export interface StageProps {
  /** The round to show, or null before the first. */
  round: Round | null;
  names: string[];
}

/** How one game looks. It draws what the API says, and holds no scoring rule. */
export interface Drawing {
  /** The picture on the game's card. */
  Emblem(): JSX.Element;
  /** What a player may guess. None: the player rolls. */
  choices?: { guess: string; label: string }[];
  /** Whether the second seat may be a person, and the first a computer. */
  offersOpponents?: boolean;
  Stage(props: StageProps): JSX.Element;
}
