// The API's paths over pure sessions, with the real schemas of its requests.

import { validate } from "../../src/api/input/validate";
import * as bodies from "../../src/api/schemas/requests";
import { checkMayDelete, grantOf, hashToken, idsOf } from "../../src/session/access";
import { isRefusal, NO_SESSION } from "../../src/session/refusal";
import { publishRematch } from "../../src/session/rematch";
import { pureSession, rematchOf } from "./pure";

export const sessions = new Map();

export function createSession(game, request) {
  const id = `session-${sessions.size}`;
  return sessions.set(id, pureSession(game, request, id, id)).get(id);
}

const BODIES = {
  roll: bodies.rollBody,
  guess: bodies.guessBody,
  "stand-in": bodies.standInBody,
  seats: bodies.takeSeatBody,
  rename: bodies.renameBody,
  leave: bodies.leaveBody,
  rematch: bodies.rematchBody,
};

/** The reply's JSON, or a refusal. */
export function serve(method, path, body, token) {
  const [, kind, name, action] = path.split("/");
  if (kind === "lobbies") {
    const newest = [...sessions.values()].findLast((session) => session?.code === name);
    return newest ? { session: newest.view() } : NO_SESSION;
  }
  if (!name) {
    const created = createSession(body.game, validate(bodies.createBody, body));
    return { ...created, session: created.view(), lobby: created.code && { code: created.code } };
  }
  const session = sessions.get(name);
  if (!session) return NO_SESSION;
  if (method === "POST")
    return post(session, action, validate(BODIES[action] ?? bodies.noFields, body), token);
  if (method === "DELETE")
    return (
      checkMayDelete(session.state.table, hashToken(token)) ?? { was: Boolean(sessions.set(name, null)) }
    );
  if (!action) return session.view();
  const grant = grantOf(session.state.table, hashToken(token));
  return isRefusal(grant) ? grant : { role: grant.role, yourIds: grant.ids };
}

function post(session, action, body, token) {
  if (action === "rematch") return rematch(session, body, token);
  const tokenHash = body.token && hashToken(body.token);
  const result = session.send(token, { ...body, type: action === "seats" ? "take-seat" : action, tokenHash });
  if (isRefusal(result)) return result;
  if (action !== "seats") return session.view();
  return { session: session.view(), token: body.token, yourIds: idsOf(session.state.table, tokenHash) };
}

function rematch(session, choices, token) {
  if (!session.view().rematchId) {
    const id = `session-${sessions.size}`;
    const next = rematchOf(session, token, choices, id, id);
    if (isRefusal(next)) return next;
    sessions.set(id, next);
    session.state = publishRematch(session.state, next.rematch, { now: 0, lifetimeMs: 1000 });
  }
  return sessions.get(session.view().rematchId).view();
}
