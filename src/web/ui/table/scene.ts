import type { ComponentChildren } from "preact";
import type { GameFacts } from "../../../api/types";
import type { Driver } from "../../client/driver";
import type { Match } from "../../match/state";
import type { Setup } from "../setup/setup";
import type { Phase } from "./phase";
import type { Standing } from "./standing";

/** The ways from one game to the next. */
export interface NextGame {
  /** Back to the choices, filled in like this game. With `isAtOnce`, it is created without asking. */
  afresh(isAtOnce?: boolean): void;
  /** To a session, and on through its rematches. */
  follow(sessionId: string): void;
}

/** A step that cannot be taken back, and the question that comes before it. */
export interface Question {
  text: ComponentChildren;
  yes: string;
  act(): void;
  /** The seats whose absence raised it. It is withdrawn as soon as one is back. */
  absent?: number[];
}

/** All that the parts of the table draw from. */
export interface Scene {
  game: GameFacts;
  match: Match;
  driver: Driver;
  setup: Setup;
  /** Changes the name that this browser's player goes by in the next game that they create or join. */
  onName(typed: string): void;
  phase: Phase;
  standing: Standing;
  /** By seat. */
  names: string[];
  /** Null where the site around an embed decides what is played. */
  nextGame: NextGame | null;
  ask(question: Question): void;
}
