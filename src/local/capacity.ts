// Keeps the number of open sessions within workerd's file descriptors.

import type { Env } from "../store/env";
import { countOpen, isOpen, noteUse } from "./open-sessions";

/** A namespace of the deployed session class or a subclass, which `DurableObjectNamespace` would not allow. */
interface Sessions extends Omit<Env["SESSIONS"], "jurisdiction"> {
  jurisdiction(name: DurableObjectJurisdiction): Sessions;
}

export interface CapacityEnv extends Omit<Env, "SESSIONS"> {
  SESSIONS: Sessions;
  /** How many sessions may be open at once. */
  SESSION_CAPACITY: number;
}

/** Following each call slows a move. This share of the capacity goes without, which the spare descriptors cover. */
const MAY_MISCOUNT = 0.05;

const guarded = new WeakMap<CapacityEnv, Env>();

/** The same bindings, but `SESSIONS.get` throws where it would open one session too many. */
export function withinCapacity(env: CapacityEnv): Env {
  const known = guarded.get(env) ?? { ...env, SESSIONS: guard(env) };
  guarded.set(env, known);
  return known;
}

function guard(env: CapacityEnv): Env["SESSIONS"] {
  const { SESSIONS, SESSION_CAPACITY } = env;
  const get: Env["SESSIONS"]["get"] = (id, options) => {
    const key = id.toString();
    if (countOpen() >= SESSION_CAPACITY && !isOpen(key)) {
      const message = `${SESSION_CAPACITY} sessions are open, which is all that ulimit -n allows`;
      // As Cloudflare marks an object that has too much to do.
      throw Object.assign(new Error(message), { overloaded: true });
    }
    noteUse(key);
    const stub = SESSIONS.get(id, options);
    return countOpen() > SESSION_CAPACITY * MAY_MISCOUNT ? withCallsNoted(stub, key) : stub;
  };
  return {
    get,
    getByName: (name, options) => get(SESSIONS.idFromName(name), options),
    newUniqueId: (options) => SESSIONS.newUniqueId(options),
    idFromName: (name) => SESSIONS.idFromName(name),
    idFromString: (id) => SESSIONS.idFromString(id),
    jurisdiction: (name) => guard({ ...env, SESSIONS: SESSIONS.jurisdiction(name) }),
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
