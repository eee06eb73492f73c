// Everything that can happen to a match.

import type { Round, Session } from "../../api/types";
import type { Access } from "./access";
import type { FairnessLog } from "./fairness-log";
import type { Failure, MoveRequest, Press, Question, Reply, Request } from "./outgoing";
import type { Setup } from "./setup";

/** How far the page has got in showing a game between computers. */
export interface Replay {
  shown: number;
  isPaused: boolean;
}

export interface Renaming {
  player: number;
  typed: string;
}

export type PlayerEvent =
  | { type: "asked"; request: Exclude<Request, MoveRequest> }
  | { type: "pressed"; press: Press }
  | { type: "changed-setup"; setup: Setup }
  | { type: "questioned"; question: Question | null }
  | { type: "renaming"; renaming: Renaming | null }
  | { type: "replayed"; replay: Replay }
  | { type: "started-afresh"; isAtOnce?: boolean }
  | {
      type:
        | "joined"
        | "confirmed"
        | "retried"
        | "gave-up"
        | "claimed"
        | "declined"
        | "chose-someone-else"
        | "renamed";
    }
  | { type: "took-device" | "stood-in" | "opened-setup" | "closed-setup" | "wanted-earlier" };

export type MatchEvent =
  | PlayerEvent
  | { type: "answered"; request: Request; reply: Reply }
  | { type: "failed"; request: Request; failure: Failure }
  | { type: "elapsed"; timer: string }
  /** The server can be reached. A pong brings no session. */
  | { type: "heard"; session?: Session }
  | { type: "got-rounds"; rounds: Round[] }
  /** Another tab has saved a token for this table. */
  | ({ type: "found-access" } & Pick<Access, "credentials">)
  | { type: "got-presence"; onlineIds: number[] | null }
  | { type: "poll-failed"; failure: Failure }
  /** `isByUs`: this page has erased the whole series. */
  | { type: "erased"; isByUs?: boolean }
  | { type: "loaded-log"; log: FairnessLog };
