// What differs between a game in its own tab and one in a site's frame.

import type { Session } from "../../api/types";
import { reportProgress } from "../embed/frame";
import { findPass, keepPass, type Pass } from "./pass";
import { isOver } from "./status";
import { load, save } from "./storage";

export interface Surroundings {
  findPass(sessionId: string, token?: string): Pass | null;
  /** A session was opened, or this browser's pass for it has changed. Says whether a reload would find the pass. */
  onPass(session: Session, pass: Pass | null): boolean;
  /** `before` is null for a session that was created just now. */
  onProgress(session: Session, before: Session | null): void;
  onGone(sessionId: string): void;
}

/** A frame stores no token: the site says who plays, and the next visitor may be somebody else. */
export const IN_FRAME: Surroundings = {
  findPass: () => null,
  onPass: () => false,
  onProgress: reportProgress,
  onGone() {},
};

export const AT_TOP: Surroundings = {
  findPass,
  onPass(session, pass) {
    const isKept = !pass || keepPass(session.id, pass);
    // Until it is stored, the address is the only place where the token outlives a reload.
    history.replaceState(null, "", `/s/${session.id}${isKept ? "" : `#token=${pass.token}`}`);
    if (isOver(session)) forgetUnfinished(session.id);
    else if (pass?.isClaimed) save(UNFINISHED, { ...unfinishedGames(), [session.game]: session.id });
    return isKept;
  },
  onProgress: (session) => isOver(session) && forgetUnfinished(session.id),
  onGone: forgetUnfinished,
};

const UNFINISHED = "unfinished";

/** By game: the session that this browser last left in play. */
export function unfinishedGames(): Record<string, string> {
  return load(UNFINISHED) ?? {};
}

function forgetUnfinished(sessionId: string): void {
  save(
    UNFINISHED,
    Object.fromEntries(Object.entries(unfinishedGames()).filter(([, id]) => id !== sessionId)),
  );
}
