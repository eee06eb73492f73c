// The shapes of the API's replies, for the page.

import type { Round } from "../session/state";
import type { Session } from "../session/view";

export type { DiceDuelRoll } from "../games/dice-duel";
export type { OddOrEvenRoll } from "../games/odd-or-even";
export type { Odds } from "../games/odds";
export type { GameInfo } from "../games/registry";
export type { RunForItRoll } from "../games/run-for-it";
export type { ProblemBody, ProblemCode } from "./problem";
export type { Round, Session };

export interface Creation {
  session: Session;
  token: string;
  yourSeats: number[];
  invites: { seat: number; token: string; url: string }[];
}

export interface RoundsPage {
  rounds: Round[];
  nextUrl: string | null;
}
