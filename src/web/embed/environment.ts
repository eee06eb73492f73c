// What a game has around it in a site's frame.

import { randomHex } from "../../fairness/hash";
import type { Environment } from "../client/environment";
import { loadName, saveName } from "../client/memory";
import { chosenName } from "../match/read";
import type { Match } from "../match/state";
import { reportProgress } from "./frame";
import { loadResumption, type Resumption, saveResumption } from "./resumption";

/** The site chose the session and can give its token again, so the frame keeps nothing. */
export function inSitesFrame(): Environment {
  const newToken = randomHex(16);
  return {
    loadTokens: () => ({}),
    loadName: () => loadName("sessionStorage"),
    reserveToken: () => newToken,
    facts: () => ({ isSeatSaved: true, savedGames: [], now: Date.now() }),
    onChange({ session }, before) {
      if (session) reportProgress(session, before.session, before.outgoing?.request.type === "create");
    },
  };
}

/** A frame's next visitor may be somebody else, so it keeps only its current game, and only for this tab. */
export function inOwnFrame(): Environment {
  const frame = inSitesFrame();
  let kept = loadResumption();
  let isSeatSaved = saveResumption(kept);
  let reservedToken: string | undefined;

  function keep(resumption: Resumption | null): void {
    if (JSON.stringify(resumption) === JSON.stringify(kept)) return;
    kept = resumption;
    isSeatSaved = saveResumption(kept);
  }

  return {
    ...frame,
    // A latecomer waits for the next game, which may have begun since.
    remembered: kept
      ? { id: kept.id, isRemembered: true, seeksLatest: kept.waitingName !== undefined }
      : undefined,
    loadTokens: (sessionId) => (kept?.id === sessionId ? kept : {}),
    reserveToken(match) {
      reservedToken = frame.reserveToken(match);
      keep(resumptionOf(match, reservedToken));
      return reservedToken;
    },
    facts: (match) => ({ ...frame.facts(match), isSeatSaved }),
    onChange(match, before) {
      // While a rematch is being opened, the game before it still leads there.
      if (match.outgoing?.request.type !== "open") keep(resumptionOf(match, reservedToken));
      const name = match.session?.maxPlayers && chosenName(match);
      if (name && name !== chosenName(before)) saveName(name, "sessionStorage");
      frame.onChange(match, before);
    },
  };
}

function resumptionOf(match: Match, reservedToken: string | undefined): Resumption | null {
  const { session, connection, credentials, lobbyToken, waitingName } = match;
  if (!session || connection === "gone") return null;
  return {
    id: session.id,
    token: credentials?.token ?? reservedToken,
    lobbyToken: lobbyToken ?? undefined,
    waitingName: waitingName ?? undefined,
  };
}
