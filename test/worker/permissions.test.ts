// Every token at every kind of table tries every action. The rule function and the API must both give
// what is written here.

import { describe, expect, test } from "vitest";
import { ACTIONS, may, ROLES } from "../../src/session/permissions";
import { INVITED } from "../support/client";
import { create, createJoined, createLobby, handle } from "../support/worker";

/** Each action as a request. `otherSeat` is one that the token does not hold. */
const REQUESTS = {
  "take-seat": (client, _, role) => client.post("seats", role === "creator" ? { token: client.token } : {}),
  join: (client) => client.post("join"),
  move: (client) => client.post("guess", { guess: "odd" }),
  leave: (client) => client.post("leave"),
  remove: (client, otherSeat) => client.post("leave", { seat: otherSeat }),
  start: (client) => client.post("start"),
  stop: (client) => client.post("stop"),
  "stand-in": (client) => client.post("stand-in"),
  rename: (client) => client.post("rename", { name: "Tom" }),
  "rename-other": (client, otherSeat) => client.post("rename", { name: "Tom", seat: otherSeat }),
  rematch: (client) => client.post("rematch"),
  "choose-next": (client) => client.post("rematch", { totalRounds: 2 }),
  delete: (client) => client.remove(),
};

/** `leaver` is a guest like the other, who leaves in some of the tables. */
async function lobby(options) {
  const host = await createLobby({ game: "odd-or-even", ...options }, ["Ann", "Bob", "Cy"]);
  return { creator: host, guest: host.guests[0], leaver: host.guests[1], lobby: host.door };
}

const invited = (host) => ({ creator: host, invite: host.guest });

/** Takes a table through `steps`, each a holder and a route. The holders follow a rematch to its session. */
function after(setUp, ...steps) {
  return async () => {
    let clients = await setUp();
    for (const [who, route] of steps.map((step) => step.split(" "))) {
      const { status, json, text } = await clients[who].post(route);
      expect(status, text).toBeLessThan(300);
      clients = Object.fromEntries(
        Object.entries(clients).map(([name, { token }]) => [name, handle(json.id, token)]),
      );
    }
    return clients;
  };
}

const WITHOUT_LOBBY = {
  creator: "move stop rename rematch choose-next delete",
  invite: "join move stop rename rematch",
};
const WITH_LOBBY = {
  creator: "move leave remove start stop rename rename-other rematch delete",
  guest: "move leave rename rematch",
  lobby: "take-seat",
};
const AS_HOST = "leave remove start stop stand-in rename rename-other rematch choose-next";
const CREATOR_HOSTS = {
  creator: `take-seat move ${AS_HOST} delete`,
  guest: "move leave",
  lobby: "take-seat",
};
const ALL_HOST = { ...CREATOR_HOSTS, guest: `move ${AS_HOST}` };
const hostedBy = (hosts, more) => () => lobby({ hosts, ...more });
const joined = async () => invited(await createJoined());

/** `allowed` lists each holder's actions. A holder is named after its role, but for the leaver. */
const TABLES = [
  { name: "with an open seat", setUp: async () => invited(await create(INVITED)), allowed: WITHOUT_LOBBY },
  { name: "without a lobby, in play", setUp: joined, allowed: WITHOUT_LOBBY },
  {
    name: "without a lobby, in a rematch",
    setUp: after(joined, "creator stop", "invite rematch"),
    isRematch: true,
    allowed: WITHOUT_LOBBY,
  },
  { name: "with a lobby, waiting", setUp: lobby, allowed: WITH_LOBBY },
  { name: "with a lobby, in play", setUp: after(lobby, "creator start"), allowed: WITH_LOBBY },
  { name: "with a lobby, ended", setUp: after(lobby, "creator start", "creator stop"), allowed: WITH_LOBBY },
  {
    name: "whose creator has no seat",
    setUp: () => lobby({ players: [] }),
    allowed: { creator: "leave remove start stop rename rename-other rematch delete" },
  },
  {
    name: "with a lobby, in a rematch",
    setUp: after(lobby, "creator stop", "guest rematch"),
    isRematch: true,
    allowed: { ...WITH_LOBBY, guest: "move leave start rename rematch" },
  },
  {
    name: "that a guest has left",
    setUp: after(lobby, "creator start", "leaver leave", "creator stop"),
    allowed: { ...WITH_LOBBY, leaver: "move leave" },
    // The token may still repeat a move that it made. A new one gets `forbidden` because its seat has left.
    refusedInPlay: { leaver: ["move"] },
  },
  {
    name: "that its creator hosts",
    setUp: after(hostedBy("creator"), "creator start"),
    allowed: CREATOR_HOSTS,
  },
  {
    name: "that its creator hosts, in a rematch",
    setUp: after(hostedBy("creator"), "creator stop", "creator rematch"),
    isRematch: true,
    allowed: CREATOR_HOSTS,
  },
  {
    name: "that its creator hosts without a seat",
    setUp: hostedBy("creator", { players: [] }),
    allowed: { creator: `take-seat ${AS_HOST} delete` },
  },
  { name: "that everybody hosts", setUp: hostedBy("everybody"), allowed: ALL_HOST },
  {
    name: "that everybody hosts, and a guest has left",
    setUp: after(hostedBy("everybody"), "guest start", "leaver leave", "guest stop"),
    allowed: { ...ALL_HOST, leaver: "move leave" },
    refusedInPlay: { leaver: ["move"] },
  },
];

const roleOf = (holder) => (holder === "leaver" ? "guest" : holder);

/** The actions that the API does not answer with `forbidden`, each tried on a table that is as it was set up. */
async function acceptedByApi(setUp, holder, otherSeat) {
  const accepted = [];
  let client = null;
  for (const action of ACTIONS) {
    client ??= (await setUp())[holder];
    const { status, code, text } = await REQUESTS[action](client, otherSeat, holder);
    // Any of these would mean that the request never reached the rules.
    expect(["unauthorized", "not-found", "internal", "unavailable"], text).not.toContain(code);
    if (code !== "forbidden") accepted.push(action);
    if (status < 300) client = null;
  }
  return accepted;
}

test("the tables cover every role, and the requests every action", () => {
  const roles = TABLES.flatMap(({ allowed }) => Object.keys(allowed).map(roleOf));
  expect(new Set(roles)).toEqual(new Set(ROLES));
  expect(Object.keys(REQUESTS)).toEqual([...ACTIONS]);
});

describe.each(TABLES)("at a table $name", ({ setUp, allowed, isRematch = false, refusedInPlay = {} }) => {
  test.each(Object.entries(allowed))("the %s may: %s", async (holder, list) => {
    const client = (await setUp())[holder];
    const session = await client.read();
    const { role, yourSeats: seats } = (await client.seats()).json;
    expect([role, session.isRematch]).toEqual([roleOf(holder), isRematch]);

    const byRule = ACTIONS.filter((action) => may(action, { role, seats }, session));
    expect(byRule).toEqual(list.split(" "));

    const otherSeat = session.players.findLastIndex((_, seat) => !seats.includes(seat));
    const exceptions = refusedInPlay[holder] ?? [];
    expect(await acceptedByApi(setUp, holder, otherSeat)).toEqual(
      byRule.filter((action) => !exceptions.includes(action)),
    );
  });
});
