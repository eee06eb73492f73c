// Every token at every kind of table tries every action. The rule function and the step must both give
// what is written here. `worker/permissions` shows that each route asks them.

import { describe, expect, test } from "vitest";
import { checkMayDelete, grantOf, hashToken } from "../../src/session/access";
import { seatsOf } from "../../src/session/people";
import { ACTIONS, may, ROLES } from "../../src/session/permissions";
import { pureSession, rematchOf } from "../support/pure";

const command = (type, more) => (session, token) => session.send(token, { type, ...more });

/** `otherSeat` is one that the token does not hold. */
const ATTEMPTS = {
  "take-seat": (session, token) =>
    session.send(token, { type: "take-seat", tokenHash: hashToken(token === session.token ? token : "new") }),
  move: command("guess", { guess: "odd" }),
  leave: command("leave"),
  remove: (session, token, otherSeat) =>
    session.send(token, { type: "leave", player: session.view().players[otherSeat].id }),
  start: command("start"),
  stop: command("stop"),
  "stand-in": command("stand-in"),
  rename: command("rename", { name: "Tom" }),
  "rename-other": (session, token, seat) =>
    session.send(token, { type: "rename", name: "Tom", player: session.view().players[seat].id }),
  rematch: (session, token) => rematchOf(session, token),
  "choose-next": (session, token) => rematchOf(session, token, { totalRounds: 2 }),
  delete: (session, token) => checkMayDelete(session.state.table, hashToken(token)) ?? {},
};

/** The guests' tokens are their names. `leaver` is a guest like the others, who leaves in some of the tables. */
function tokenOf(session, who) {
  return { creator: session.token, lobby: session.code }[who] ?? who;
}

const sit = (session, token, wait) =>
  session.send(session.code, { type: "take-seat", tokenHash: hashToken(token), wait });

function lobby(options) {
  const session = pureSession("odd-or-even", { hosts: "creator", maxPlayers: 8, ...options });
  for (const token of ["guest", "leaver", "benched"]) sit(session, token);
  return session;
}

const alone = () => pureSession("odd-or-even");

/** Takes a table through `steps`, each a token's owner and an action. A rematch leads on to its session. */
function after(setUp, ...steps) {
  return () =>
    steps.reduce((session, step) => {
      const [who, action] = step.split(" ");
      const outcome = ATTEMPTS[action](session, tokenOf(session, who));
      expect(outcome.refused, step).toBeUndefined();
      return action === "rematch" ? outcome : session;
    }, setUp());
}

/** A duel, with a guest who sits it out and a latecomer on the bench. */
function withBench(hosts) {
  return () => {
    const ended = after(hostedBy(hosts), "creator stop")();
    const duel = rematchOf(ended, ended.token, { game: "dice-duel", lineup: [1, 2] });
    sit(duel, "latecomer", true);
    return duel;
  };
}

const AS_HOST = "leave remove start stop stand-in rename rename-other rematch choose-next";
const CREATOR_HOSTS = {
  creator: `take-seat move ${AS_HOST} delete`,
  guest: "move leave",
  lobby: "take-seat",
};
const ALL_HOST = { ...CREATOR_HOSTS, guest: `move ${AS_HOST}` };
const hostedBy = (hosts, more) => () => lobby({ hosts, ...more });

/** `allowed` lists the actions of each token. Any that is not named after a role is a guest's. */
const TABLES = [
  {
    name: "on one device",
    setUp: alone,
    allowed: { creator: "move stop rename rename-other rematch choose-next delete" },
  },
  {
    name: "that its creator hosts",
    setUp: after(hostedBy("creator"), "creator start"),
    allowed: CREATOR_HOSTS,
  },
  {
    name: "that its creator hosts, in a rematch",
    setUp: after(hostedBy("creator"), "creator stop", "creator rematch"),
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
  {
    name: "that everybody hosts, with a bench",
    setUp: withBench("everybody"),
    allowed: { ...ALL_HOST, benched: AS_HOST, latecomer: "leave rename" },
  },
  {
    name: "that everybody hosts, with a bench, after the end",
    setUp: after(withBench("everybody"), "guest stop"),
    allowed: { ...ALL_HOST, benched: AS_HOST, latecomer: AS_HOST },
  },
  {
    name: "that everybody hosts, where a guest has left their seat and come back",
    setUp() {
      const session = after(hostedBy("everybody"), "guest start", "leaver leave")();
      sit(session, "leaver", true);
      return session;
    },
    allowed: { leaver: "move leave rename" },
    refusedInPlay: { leaver: ["move"] },
  },
  {
    name: "that its creator hosts, with a bench",
    setUp: withBench("creator"),
    allowed: { ...CREATOR_HOSTS, benched: "leave", latecomer: "leave" },
  },
];

test.each([
  ["in the lobby", []],
  ["in play", ["creator start"]],
])(
  "the token of a winner who has gone can come back with the code %s, and change nothing else",
  (_, steps) => {
    function setUp() {
      const first = lobby({ hosts: "everybody", players: [], totalRounds: 1 });
      first.send(first.token, { type: "start" });
      for (const token of ["guest", "leaver", "benched"]) ATTEMPTS.move(first, token);
      ATTEMPTS.leave(first, "leaver");
      return after(() => rematchOf(first, first.token), ...steps)();
    }
    const refusals = ACTIONS.map((action) => ATTEMPTS[action](setUp(), "leaver", 0).refused);
    expect(new Set(refusals)).toEqual(new Set(["unauthorized"]));

    const session = setUp();
    sit(session, "leaver", true);
    const [view, grant] = [session.view(), grantOf(session.state.table, hashToken("leaver"))];
    expect([grant.ids, view.standings.find(({ id }) => id === 2).wins]).toEqual([[2], 1]);
    expect(ACTIONS.filter((action) => may(action, grant, view)).join(" ")).toBe(
      view.next ? "leave rename" : `move ${AS_HOST}`,
    );
  },
);

const roleOf = (who) => (ROLES.includes(who) ? who : "guest");

test("the tables cover every role, and the attempts every action", () => {
  const roles = TABLES.flatMap(({ allowed }) => Object.keys(allowed).map(roleOf));
  expect(new Set(roles)).toEqual(new Set(ROLES));
  expect(Object.keys(ATTEMPTS)).toEqual([...ACTIONS]);
});

describe.each(TABLES)("at a table $name", ({ setUp, allowed, refusedInPlay = {} }) => {
  test.each(Object.entries(allowed))("the %s may: %s", (who, list) => {
    const session = setUp();
    const [view, token] = [session.view(), tokenOf(session, who)];
    const grant = grantOf(session.state.table, hashToken(token));
    expect(grant.role).toBe(roleOf(who));

    const byRule = ACTIONS.filter((action) => may(action, grant, view));
    expect(byRule).toEqual(list.split(" "));

    const otherSeat = view.players.findLastIndex(({ seat }) => !seatsOf(view, grant.ids).includes(seat));
    const byStep = ACTIONS.filter(
      (action) => ATTEMPTS[action](setUp(), token, otherSeat).refused !== "forbidden",
    );
    expect(byStep).toEqual(byRule.filter((action) => !refusedInPlay[who]?.includes(action)));
  });
});
