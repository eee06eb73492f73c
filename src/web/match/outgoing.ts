// What the page asks of the server, and what can come back.

import type { GameId, ProblemCode, Session } from "../../api/types";
import type { Length } from "../../games/game";
import type { TableRequest } from "../../session/new-table";
import type { Access, Link } from "./access";
import type { FairnessLog } from "./fairness-log";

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

export type NextChoices = Partial<Length> & { game: GameId; lineup?: number[] };

export interface RematchRequest {
  type: "rematch";
  choices?: NextChoices;
}

export interface RenameRequest {
  type: "rename";
  player: number;
  name: string;
  version: number;
  /** The names of this page's earlier renames that may still arrive, which this one is to replace. */
  replaces: string[];
  isForThisGameOnly: boolean;
}

interface LeaveRequest {
  type: "leave";
  player: number;
  /** Once the player has left, the page goes back to its first screen. */
  isToPlayAlone?: boolean;
}

/** The requests that cannot be taken back, and so may be asked about first. */
export type Question = LeaveRequest | { type: "stop" } | { type: "erase" };

export type Request =
  | CreateRequest
  | MoveRequest
  | RematchRequest
  | (Omit<MoveRequest, "type" | "guess" | "seat"> & { type: "stand-in"; seat?: number })
  | RenameRequest
  | { type: "open"; link: Link; choices?: NextChoices }
  | { type: "take-seat"; name?: string }
  | { type: "start" }
  | Question;

/** The session, and whatever else the request brought. */
export interface Reply extends Partial<Access> {
  session: Session;
  previous?: Session | null;
  isLinkBad?: boolean;
  /** What this browser had already logged of that session. */
  log?: FairnessLog;
}

export interface Failure {
  /**
   * `offline` means no answer at all, `quota` that the host's allowance for the day is used up, and `blocked`
   * that something in front of Dicecup refused the request.
   */
  code: ProblemCode | "offline" | "quota" | "blocked";
  /** For `invalid-input`: the first field at fault. */
  pointer?: string;
  /** How long the server asks us to wait, for a rate limit or the quota. */
  waitMs?: number;
}

/** The one request that the page has. It stays until its outcome is known, or the player gives it up. */
export interface Outgoing {
  request: Request;
  tries: number;
  isInFlight: boolean;
  /** Why the last try that ended did not settle it. */
  failure?: Failure;
}

/** Whether the same request may get through later. Any other failure is the server's answer. */
export function isTemporary({ code }: Failure): boolean {
  return ["offline", "unavailable", "internal", "rate-limited", "quota"].includes(code);
}
