// A small client of the API, for any function that fetches.

import { expect } from "vitest";

export const FOR_TWO = { game: "odd-or-even", players: ["Jack"], hosts: "everybody", maxPlayers: 2 };
export const ONE_DEVICE = { game: "odd-or-even", players: ["Jack", "Jill"] };
export const COMPUTERS = { game: "odd-or-even", players: [{ kind: "computer" }, { kind: "computer" }] };

export const FAMILY = { game: "run-for-it-family", players: ["Ann", "Bob", "Cy", "Di"] };

export const NO_CHOICES = { game: null, totalRounds: null, targetScore: null, lineup: null };

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
export const countTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

export function clientOf(send) {
  async function call(method, path, { body, token, headers } = {}) {
    const isRaw = body === undefined || body.constructor !== Object;
    const response = await send(`/api/v1${path}`, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const text = await response.text();
    const json = text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : null;
    return { status: response.status, headers: response.headers, text, json, code: json?.code };
  }

  function handle(id, token) {
    const path = `/sessions/${id}`;
    return {
      id,
      path,
      token,
      get: (rest = "", headers = {}) => call("GET", path + rest, { headers }),
      post: (action, body) => call("POST", `${path}/${action}`, { body, token }),
      remove: () => call("DELETE", path, { token }),
      read: async () => (await call("GET", path)).json,
      seats: () => call("GET", `${path}/seats`, { token }),
      /** Asks for the rematch, and gives the same token's handle on it. */
      async next(choices) {
        const { status, json, text } = await call("POST", `${path}/rematch`, { body: choices, token });
        expect(status, text).toBe(200);
        return handle(json.id, token);
      },
      as: (other) => handle(id, other),
    };
  }

  async function create(body) {
    const { status, json, text } = await call("POST", "/sessions", { body });
    expect(status, text).toBe(201);
    return { ...handle(json.session.id, json.token), created: json };
  }

  /** Jack, and Jill on another device. */
  async function createJoined(more = {}) {
    const host = await createLobby({ ...FOR_TWO, ...more }, ["Jill"]);
    return { ...host, guest: host.guests[0] };
  }

  /** A lobby that its creator hosts, with a guest for each name. */
  async function createLobby(more = {}, names = []) {
    const host = await create({
      game: "run-for-it",
      players: ["Host"],
      hosts: "creator",
      maxPlayers: 8,
      ...more,
    });
    const door = host.as(host.created.lobby.code);
    const guests = [];
    for (const name of names) guests.push(host.as((await door.post("seats", { name })).json.token));
    return { ...host, door, guests };
  }

  /** A lobby that everybody hosts. `lookUp` asks where its code leads. */
  async function createTable(more = {}, names = []) {
    const host = await createLobby({ hosts: "everybody", maxPlayers: undefined, ...more }, names);
    const { code } = host.created.lobby;
    return { ...host, code, lookUp: () => call("GET", `/lobbies/${code}`) };
  }

  return { call, create, createJoined, createLobby, createTable, handle };
}
