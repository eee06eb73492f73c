// What differs between a game in its own tab and one in a site's frame.

import { randomHex } from "../../fairness/hash";
import { noteResumption, reportProgress } from "../embed/frame";
import { hasOpenSeat } from "../match/read";
import type { Keys, Match } from "../match/state";
import { forgetGame, type KeptGame, keepGame, keepPass, keptGames, loadKeys } from "./memory";
import type { Area } from "./storage";

export interface Surroundings {
  findKeys(sessionId: string): Keys | null;
  /** The token with which this browser asks a lobby for a seat. It is the same every time. */
  tokenForSeat(sessionId: string, keys: Keys): string;
  keptGames(): KeptGame[];
  /** Whether this browser would find its seat again, were the page loaded afresh. */
  isSeatKept(match: Match): boolean;
  onChange(match: Match, before: Match): void;
  /** Another game is about to take this one's place on the page. */
  leaveFor(path: string): void;
}

/** What both kinds do with their storage. `isWorthKeeping` says which games go into it. */
function remembering(area: Area, isWorthKeeping: (match: Match) => boolean): Omit<Surroundings, "leaveFor"> {
  const fallbackToken = randomHex(16);
  return {
    findKeys: (sessionId) => loadKeys(sessionId, area),
    keptGames: () => keptGames(area),
    isSeatKept: ({ session, pass }) => loadKeys(session?.id ?? "", area)?.pass?.token === pass?.token,
    tokenForSeat(sessionId, keys) {
      const pass = loadKeys(sessionId, area)?.pass ?? { token: fallbackToken, seats: [] };
      keepPass(sessionId, pass, keys, area);
      return pass.token;
    },
    onChange(match, before) {
      const { session, pass } = match;
      const request = before.outgoing?.request;
      const id = session?.id ?? (request?.type === "open" ? request.link.id : "");
      if (match.line === "gone" || (before.pass && !pass)) forgetGame(id, area);
      else if (session && pass && isWorthKeeping(match)) {
        if (pass !== before.pass) keepPass(id, pass, match, area);
        if (pass !== before.pass || session !== before.session) keepGame(match, area);
      }
    },
  };
}

/** A frame's next visitor may be somebody else. It keeps only a table that others depend on, and only for this tab. */
export function inFrame(isSitesSession: boolean): Surroundings {
  const memory = remembering(
    "sessionStorage",
    ({ session }) => !isSitesSession && Boolean(session?.maxPlayers),
  );
  return {
    ...memory,
    findKeys: (sessionId) => (isSitesSession ? null : memory.findKeys(sessionId)),
    isSeatKept: (match) => isSitesSession || memory.isSeatKept(match),
    onChange(match, before) {
      memory.onChange(match, before);
      const { session, pass, lobby } = match;
      if (!session) return;
      if (!isSitesSession && pass !== before.pass)
        noteResumption({ resume: session.id, token: pass?.token, lobby });
      reportProgress(session, before.session, before.outgoing?.request.type === "create");
    },
    leaveFor: () => noteResumption(null),
  };
}

/** The tab's history holds its keys as well, which outlasts a reload even where storage is blocked. */
export function atTop(): Surroundings {
  const memory = remembering("localStorage", () => true);
  return {
    ...memory,
    findKeys(sessionId) {
      const own: (Keys & { id: string }) | undefined =
        history.state?.id === sessionId ? history.state : undefined;
      const shared = memory.findKeys(sessionId);
      return own ? { ...own, pass: own.pass ?? shared?.pass ?? null } : shared;
    },
    onChange(match, before) {
      memory.onChange(match, before);
      const { session, pass, offer, lobby, isRematch } = match;
      if (!session) return;
      // Only a link that can still seat someone stays in the address.
      const hash = lobby ? `#lobby=${lobby}` : hasOpenSeat(session, offer) ? `#token=${offer?.token}` : "";
      const isSame =
        before.session && pass === before.pass && offer === before.offer && hash === location.hash;
      if (!isSame)
        history.replaceState(
          { id: session.id, pass, offer, lobby, isRematch },
          "",
          `/s/${session.id}${hash}`,
        );
    },
    // A new entry, so that Back leads to the result.
    leaveFor: (path) => history.pushState(null, "", path),
  };
}
