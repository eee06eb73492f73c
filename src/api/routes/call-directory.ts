// How a route claims a code, and finds the game that it leads to.

import { hashToken } from "../../session/access";
import { readCode } from "../../session/code";
import type { View } from "../../session/public";
import { NO_CODE } from "../../session/refusal";
import { directoryFor } from "../../store/directories";
import type { Env } from "../../store/env";
import { Problem } from "../http/problem";
import { countNewSession } from "../http/rate-limit";
import { readView } from "./call-session";
import { reach } from "./reach";

/** False if another series has that code. */
export function claimCode(env: Env, hash: string, sessionId: string): Promise<boolean> {
  return reach(() => directoryFor(env.CODES, hash).point(hash, sessionId, 0));
}

/** `typed` is the code as it came. Each look-up counts as a new session does, to slow down guessing. */
export async function lookUp(
  env: Env,
  request: Request,
  typed: string,
): Promise<{ code: string; view: View }> {
  await countNewSession(env, request);
  const code = readCode(typed);
  if (!code) throw Problem.from(NO_CODE);
  const hash = hashToken(code);
  const id = await reach(() => directoryFor(env.CODES, hash).find(hash));
  if (!id) throw Problem.from(NO_CODE);
  const view = await readView({ env, params: { id } }).catch((error) => {
    throw error instanceof Problem && error.code === "not-found" ? Problem.from(NO_CODE) : error;
  });
  return { code, view };
}
