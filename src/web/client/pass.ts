// The token that this browser has for a session. A tab keeps its own, so a host who opens the invite
// in a second tab plays the guest there and keeps the first seat everywhere else.

import { load, save } from "./storage";

export interface Pass {
  token: string;
  seats: number[];
  /** False for a link that has been opened, while its reader has yet to take the seat. */
  isClaimed: boolean;
  inviteUrl?: string;
}

/** With a `token`, only a pass for that token. */
export function findPass(sessionId: string, token?: string): Pass | null {
  const passes = [load<Pass>(`pass:${sessionId}`, "sessionStorage"), load<Pass>(`pass:${sessionId}`)];
  return passes.find((pass) => pass && (token === undefined || pass.token === token)) ?? null;
}

/** Says whether a reload will find it. */
export function keepPass(sessionId: string, pass: Pass): boolean {
  const key = `pass:${sessionId}`;
  const displacesSeat = (held: Pass | null) => held?.isClaimed && held.token !== pass.token;
  if (!pass.isClaimed && displacesSeat(findPass(sessionId))) return false;
  const isInBrowser = !displacesSeat(load<Pass>(key)) && save(key, pass);
  return save(key, pass, "sessionStorage") || isInBrowser;
}
