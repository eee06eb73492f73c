// A match is one browser's part in one game, from the choices before it to its result.

import type { Round, Session } from "../../api/types";
import type { Access } from "./access";
import type { Renaming, Replay } from "./events";
import { EMPTY_LOG, type FairnessLog } from "./fairness-log";
import type { Failure, MoveRequest, Outgoing, Question, Request } from "./outgoing";
import type { Setup } from "./setup";

/** What the site around an embed has settled. */
export interface Fixed {
  game: boolean;
  length: boolean;
  /** The site chose the session, so no other may take its place. */
  session: boolean;
}

export type Notice =
  | { type: "refused"; failure: Failure }
  | { type: "earlier-move"; move: MoveRequest }
  | { type: "gave-up"; request: Request }
  | { type: "bad-link" | "seat-lost" | "already-chosen" };

export interface Match extends Access {
  /** Goes up each time the page moves on to another game. */
  number: number;
  fixed: Fixed;
  setup: Setup;
  isSetupOpen: boolean;
  session: Session | null;
  /** The game before this one, if it is known. */
  previous: Session | null;
  /** The complete rounds that are known, by number. */
  rounds: Record<number, Round>;
  /** The rounds after this one are wanted. */
  wantedAfter: number;
  log: FairnessLog;
  /** Who is connected. Null while that is not known. */
  onlineIds: number[] | null;
  /** Everybody whom this page has seen connected, in any game of the series. */
  everOnlineIds: number[];
  /** The ids of those who have moved within the last minute, and so are here even without a socket. */
  justMoved: number[];
  /** The names of those who last joined or left. */
  comings: { joined: string[]; left: string[] };
  isErased: boolean;
  /** Whether it was this page that erased the series. */
  isErasedByUs: boolean;
  /** Why neither the socket nor polling gets through. */
  outage: Failure | null;
  outgoing: Outgoing | null;
  /** Tells one request's timers from the next one's. */
  requestCount: number;
  /** On a shared device, the seat whose player has it in their hands. */
  deviceHolder: number | null;
  notice: Notice | null;
  question: Question | null;
  renaming: Renaming | null;
  replay: Replay | null;
  /** Whether this page has shown the game before it had a rematch. */
  wasLatest: boolean;
  /** The keys of the timers that have run out. See `timers.ts`. */
  elapsed: string[];
}

export function newMatch(setup: Setup, fixed: Fixed, number = 0): Match {
  return {
    number,
    fixed,
    setup,
    isSetupOpen: false,
    session: null,
    previous: null,
    rounds: {},
    wantedAfter: 0,
    log: EMPTY_LOG,
    credentials: null,
    offer: null,
    formerPlayers: [],
    lobbyToken: null,
    onlineIds: null,
    everOnlineIds: [],
    justMoved: [],
    comings: { joined: [], left: [] },
    isErased: false,
    isErasedByUs: false,
    outage: null,
    outgoing: null,
    requestCount: 0,
    deviceHolder: null,
    notice: null,
    question: null,
    renaming: null,
    replay: null,
    wasLatest: false,
    elapsed: [],
  };
}
