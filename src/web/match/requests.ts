// What the page asks of the server, and what can come back.

import type { GameId, ProblemCode, Session } from "../../api/types";
import type { Length } from "../../games/game";
import type { TableRequest } from "../../session/new-table";
import type { FairnessLog } from "./fairness-log";
import type { Access, Link } from "./place";

/** A press on a move's button. */
export interface Press {
  guess?: string;
}

export interface MoveRequest extends Press {
  type: "move";
  round: number;
  seat: number;
  /** See `turnKey`. */
  turn: string;
  entropy: string;
}

export interface CreateRequest {
  type: "create";
  table: TableRequest & { game: GameId };
  /** The press that asked for the game, which becomes its first move. */
  press?: Press;
}

export interface RematchRequest {
  type: "rematch";
  choices?: Partial<Length> & { game: GameId; lineup?: number[] };
}

export type Request =
  | CreateRequest
  | MoveRequest
  | RematchRequest
  | (Omit<MoveRequest, "type" | "guess"> & { type: "stand-in" })
  | { type: "rename"; player: number; name: string }
  | { type: "open"; link: Link }
  | { type: "join"; name: string }
  | { type: "take-seat"; name?: string }
  | { type: "leave"; player: number }
  | { type: "start" | "stop" };

/** The session, and whatever else the request brought. */
export interface Reply extends Partial<Access> {
  session: Session;
  previous?: Session | null;
  isLinkBad?: boolean;
  /** What this browser had already logged of that session. */
  log?: FairnessLog;
}

export interface Failure {
  /** `offline` means no answer at all, and `quota` that the host's allowance for the day is used up. */
  code: ProblemCode | "offline" | "quota";
  detail?: string;
}

/** Whether the request may have counted in spite of the failure. */
export function isUncertain({ code }: Failure): boolean {
  return code === "offline" || code === "unavailable" || code === "internal";
}
