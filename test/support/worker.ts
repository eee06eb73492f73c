// For tests that run inside workerd.

import "./quick-objects";
import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished } from "vitest";
import { app } from "../../src/api/app";
import { hashToken } from "../../src/session/access";
import { directoryFor } from "../../src/store/directories";
import { clientOf } from "./client";

export const ORIGIN = "http://dice.test";

/** Each request comes from an address of its own, unless it names one, so that no test meets the rate limits. */
function requestTo(url, init) {
  return new Request(url, { ...init, headers: { "cf-connecting-ip": crypto.randomUUID(), ...init.headers } });
}

export const { call, create, createJoined, createLobby, createTable, handle } = clientWith({});

/** The same app and objects, with `around(method, proceed)` wrapped around each call to an object. */
export function clientThrough(around) {
  const SESSIONS = {
    newUniqueId: () => env.SESSIONS.newUniqueId(),
    idFromString: (id) => env.SESSIONS.idFromString(id),
    idFromName: (name) => env.SESSIONS.idFromName(name),
    get(id) {
      const stub = env.SESSIONS.get(id);
      const wrap =
        (_, method) =>
        (...args) =>
          around(method, () => stub[method](...args));
      return new Proxy({}, { get: wrap });
    },
  };
  return clientWith({ SESSIONS });
}

export function clientWith(bindings) {
  return clientOf((path, init) => app.fetch(requestTo(ORIGIN + path, init), { ...env, ...bindings }));
}

export const stubOf = (id) => env.SESSIONS.get(env.SESSIONS.idFromString(id));

export const directoryOf = (code) => directoryFor(env.CODES, hashToken(code));

export const inside = (id, action) => runInDurableObject(stubOf(id), action);

export function storedIn(id) {
  return inside(id, async (_, { storage }) => ({
    tables: storage.sql
      .exec("SELECT name FROM sqlite_master WHERE name NOT LIKE '\\_%' ESCAPE '\\'")
      .toArray(),
    alarm: await storage.getAlarm(),
  }));
}

export const NOTHING = { tables: [], alarm: null };

/** Discards every object's memory, as a deploy does, once this one's writes are stored. */
export async function restart(id) {
  await inside(id, (session, { storage }) => {
    session.isFromBeforeRestart = true;
    return storage.sync();
  });
  await abortAllDurableObjects();
  // A test of waking up would pass for the wrong reason if the object lived on.
  expect(await inside(id, (session) => "isFromBeforeRestart" in session)).toBe(false);
}

/** A socket that has asked for presence. `online()` is the last that it heard. */
export async function greet(id, token) {
  const watcher = await watch(id);
  watcher.socket.send(JSON.stringify({ token }));
  const online = () =>
    watcher.messages
      .filter((text) => text.startsWith('{"online"'))
      .map((text) => JSON.parse(text).online)
      .at(-1);
  return { ...watcher, online };
}

export async function watch(id, origin = ORIGIN) {
  const request = requestTo(`${origin}/api/v1/sessions/${id}/live`, { headers: { upgrade: "websocket" } });
  const response = await app.fetch(request, env);
  const socket = response.webSocket;
  if (!socket) return { response };
  const messages = [];
  socket.addEventListener("message", ({ data }) => void messages.push(data));
  const closed = new Promise((resolve) => socket.addEventListener("close", ({ code }) => resolve(code)));
  // The server's close goes unanswered: within one process, workerd logs the answer as a lost connection.
  socket.accept({ allowHalfOpen: true });
  // Left open, each socket would print a complaint as the run ends.
  onTestFinished(async () => {
    if (socket.readyState === WebSocket.OPEN) socket.close(1000);
    await closed;
  });
  return { socket, messages, closed, versions: () => messages.map((text) => JSON.parse(text).version) };
}
