// What a game has around it in a site's frame.

import type { Environment } from "../client/environment";
import { loadName, saveName } from "../client/memory";
import { savedFrom } from "../match/access";
import { chosenName } from "../match/read";
import { reportProgress } from "./frame";
import { loadResumption, saveResumption } from "./resumption";

/** The site chose the session and can give its token again, so the frame keeps nothing. */
export const IN_SITES_FRAME: Environment = {
  loadAccess: () => [],
  loadName: () => loadName("sessionStorage"),
  facts: () => ({ isSeatSaved: true, savedGames: [], now: Date.now() }),
  onChange({ session }, before) {
    const known = before.session?.id === session?.id ? before.session : null;
    if (session) reportProgress(session, known, before.outgoing?.request.type === "create");
  },
};

/** A frame's next visitor may be somebody else, so it keeps only its current tokens, and only for this tab. */
export function inOwnFrame(): Environment {
  let kept = loadResumption();
  let isSeatSaved = saveResumption(kept);
  return {
    ...IN_SITES_FRAME,
    // A table with a lobby may have gone on to its next game.
    remembered: kept ? { ...kept, isRemembered: true, seeksLatest: Boolean(kept.lobbyToken) } : undefined,
    facts: (match) => ({ ...IN_SITES_FRAME.facts(match), isSeatSaved }),
    onChange(match, before) {
      const { session, isErased, outgoing } = match;
      const access = session && !isErased ? savedFrom(session.id, match) : null;
      if (outgoing?.request.type !== "open" && JSON.stringify(access) !== JSON.stringify(kept)) {
        kept = access;
        isSeatSaved = saveResumption(kept);
      }
      const name = session?.hosts && chosenName(match);
      if (name && name !== chosenName(before)) saveName(name, "sessionStorage");
      IN_SITES_FRAME.onChange(match, before);
    },
  };
}
