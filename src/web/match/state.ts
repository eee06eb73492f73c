// One browser's part in one game, from before it has a session to its end. `update.ts` changes it,
// `client/driver.ts` acts on it, and the components only draw it.

import type { GameId, ProblemCode, Round, Session } from "../../api/types";
import type { TableRequest } from "../../session/seating";
import { NO_WITNESS, type Witness } from "./witness";

/** A token, and what it is good for. */
export interface Pass {
  token: string;
  seats: number[];
  /** The creator's, at a table with a lobby. */
  isHost?: boolean;
  /** The link to an open seat, where this browser made one before there were lobbies. */
  inviteUrl?: string;
}

/** What leads to a session. */
export interface Link {
  id: string;
  token?: string;
  lobby?: string;
  /** Takes the token's seat without asking. */
  isTrusted?: boolean;
  /** Follows the rematches to the last. */
  seeksLatest?: boolean;
  /** The pass from the game before this one. */
  carried?: Pass | null;
}

/** A press on a move's button. Its entropy is fresh, and leaves this browser only once a commitment is noted. */
export interface Press {
  guess?: string;
  entropy: string;
}

export interface MoveRequest extends Press {
  type: "move";
  round: number;
  seat: number;
  /** See `turnKey`. */
  turn: string;
}

export interface CreateRequest {
  type: "create";
  table: TableRequest & { game: GameId };
  /** The press that asked for the game, which becomes its first move. */
  press?: Press;
}

export type Request =
  | CreateRequest
  | MoveRequest
  | { type: "open"; link: Link }
  | { type: "join"; name: string }
  | { type: "take-seat"; name?: string; token: string }
  | { type: "leave"; seats: number[] }
  /** `without` are seats that the host gives up on, so that others can take them. */
  | { type: "rematch"; without?: number[] }
  | { type: "start" | "stop" };

/** Who this browser is at the table. */
export interface Keys {
  pass: Pass | null;
  /** A link's pass, which its reader has yet to take. */
  offer: Pass | null;
  /** The lobby's token. */
  lobby: string | null;
  /** Whether this browser came here from an earlier game. In a rematch a guest may start. */
  isRematch?: boolean;
}

/** The answer to a request: the session, and whichever keys have changed. */
export interface Reply extends Partial<Keys> {
  session: Session;
  notice?: Notice;
}

export interface Failure {
  /** `offline` is no answer at all, and `quota` a host that has closed for the day. */
  code: ProblemCode | "offline" | "quota";
  detail?: string;
}

export type Notice =
  | { type: "refused"; failure: Failure }
  | { type: "earlier-move"; move: MoveRequest }
  | { type: "bad-link" | "seat-taken" | "seat-lost" };

/** The one request that is on its way, or that waits to be tried again. */
export interface Outgoing {
  request: Request;
  isSlow?: boolean;
  failure?: Failure;
}

export interface Match extends Readonly<Keys> {
  readonly session: Session | null;
  /** The complete rounds that are known, by number. */
  readonly rounds: Readonly<Record<number, Round>>;
  /** The rounds after this one are wanted. */
  readonly wantedAfter: number;
  readonly witness: Witness;
  /** A seat may have been emptied, so the server must be asked what the pass holds. */
  readonly isPassInDoubt: boolean;
  /** The seats that are here. Null while that is not known. */
  readonly online: number[] | null;
  /** `down`: neither the socket nor polling gets through. `gone`: the session is erased. */
  readonly line: "up" | "down" | "gone";
  readonly outgoing: Outgoing | null;
  /** Presses that came while the move before them was on its way. */
  readonly queued: Press[];
  readonly notice: Notice | null;
  /** The rematch that this browser asked for. */
  readonly nextGameId: string | null;
}

export const NEW_MATCH: Match = {
  session: null,
  rounds: {},
  wantedAfter: 0,
  witness: NO_WITNESS,
  pass: null,
  offer: null,
  lobby: null,
  isPassInDoubt: false,
  online: null,
  line: "up",
  outgoing: null,
  queued: [],
  notice: null,
  nextGameId: null,
};
