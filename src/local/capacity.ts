// Keeps the number of open sessions within workerd's file descriptors. The directories of codes always have room.

import type { SessionEnv } from "../store/game-session";
import { countOpen, isOpen, noteUse } from "./open-sessions";

/** A namespace of the deployed session class or a subclass, which `DurableObjectNamespace` would not allow. */
interface Sessions extends Omit<SessionEnv["SESSIONS"], "jurisdiction"> {
  jurisdiction(name: DurableObjectJurisdiction): Sessions;
}

export interface CapacityEnv extends Omit<SessionEnv, "SESSIONS"> {
  SESSIONS: Sessions;
  /** How many sessions may be open at once. */
  SESSION_CAPACITY: number;
}

/**
 * The proxy that tracks calls slows a move, so it is used only once this share of the capacity is open.
 * Below that a slow call may go uncounted, and the spare descriptors cover it.
 */
const PROXY_ABOVE = 0.05;

const guarded = new WeakMap<CapacityEnv, SessionEnv>();

/** The same bindings, but their `get` throws where it would open one object too many. */
export function withinCapacity(env: CapacityEnv): SessionEnv {
  const known = guarded.get(env) ?? { ...env, SESSIONS: guardSessions(env) };
  guarded.set(env, known);
  return known;
}

function open<Stub extends object>(id: DurableObjectId, capacity: number, getStub: () => Stub): Stub {
  const key = id.toString();
  if (countOpen() >= capacity && !isOpen(key)) {
    const message = "As many sessions are open as ulimit -n allows";
    // As Cloudflare marks an object that has too much to do.
    throw Object.assign(new Error(message), { overloaded: true });
  }
  noteUse(key);
  const stub = getStub();
  return countOpen() > capacity * PROXY_ABOVE ? withCallsNoted(stub, key) : stub;
}

function guardSessions(env: CapacityEnv): SessionEnv["SESSIONS"] {
  const { SESSIONS, SESSION_CAPACITY } = env;
  const get: SessionEnv["SESSIONS"]["get"] = (id, options) =>
    open(id, SESSION_CAPACITY, () => SESSIONS.get(id, options));
  return {
    get,
    getByName: (name, options) => get(SESSIONS.idFromName(name), options),
    newUniqueId: (options) => SESSIONS.newUniqueId(options),
    idFromName: (name) => SESSIONS.idFromName(name),
    idFromString: (id) => SESSIONS.idFromString(id),
    jurisdiction: (name) => guardSessions({ ...env, SESSIONS: SESSIONS.jurisdiction(name) }),
  };
}

/** On an overloaded server a call can take many seconds, and its session stays open all that time. */
function withCallsNoted<Stub extends object>(stub: Stub, id: string): Stub {
  return new Proxy(stub, {
    get(_, name) {
      const member: unknown = Reflect.get(stub, name);
      if (typeof member !== "function") return member;
      return async (...args: unknown[]) => {
        noteUse(id, 1);
        try {
          return await Reflect.apply(member, stub, args);
        } finally {
          noteUse(id, -1);
        }
      };
    },
  });
}
