// The page's machine, against the real pure session and no browser.

import "../support/shrinking";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { levelOf } from "../../src/audit/fairness-log";
import { hashToken } from "../../src/session/access";
import { turnsOf } from "../../src/session/turn";
import { GAMES } from "../../src/web/games";
import { awaySeats } from "../../src/web/match/presence";
import { gapAfter, knownRounds, yourSeats } from "../../src/web/match/read";
import { firstSetup } from "../../src/web/match/setup";
import { newMatch } from "../../src/web/match/state";
import { update as updateWith } from "../../src/web/match/update";
import { moveNext, pureSession } from "../support/pure";

const NEW_MATCH = newMatch(firstSetup(GAMES[0], "Old", null), {});
let events = 0;
const update = (match, event) => updateWith(match, event, `random-${events++}`);
const press = (guess) => ({ type: "pressed", press: { guess } });
const after = (match, ...sequence) => sequence.reduce(update, match);
const failed = (match, code) =>
  update(match, { type: "failed", request: match.outgoing.request, failure: { code } });
const heard = (server) => ({ type: "heard", session: server.view() });

function opened(server, token = server.token, ids = server.yourIds) {
  const request = { type: "open", link: { id: "id", token } };
  const credentials = { token, ids, role: token === server.token ? "creator" : "guest" };
  const reply = { session: server.view(), credentials };
  return after(NEW_MATCH, { type: "asked", request }, { type: "answered", request, reply });
}

/** The server's side of a request, as the event that it ends in. */
function serve(server, token, request) {
  const { guess = null, seat, round, entropy } = request;
  const result = server.send(
    token,
    request.type === "move" ? { type: guess ? "guess" : "roll", guess, seat, round, entropy } : request,
  );
  return result.refused
    ? { type: "failed", request, failure: { code: result.refused } }
    : { type: "answered", request, reply: { session: server.view() } };
}
const served = (match, server) =>
  update(match, serve(server, match.credentials.token, match.outgoing.request));
const levels = (match) =>
  knownRounds(match).flatMap((round) => turnsOf(round).map((turn) => levelOf(round, turn, match.log.turns)));

describe("sessions", () => {
  test("a stale version never replaces a newer one, and its commitment is not logged", () => {
    const server = pureSession("run-for-it");
    const stale = heard(server);
    for (const _ of [1, 2]) moveNext(server);
    const match = update(opened(server), stale);
    expect(match.session.version).toBe(3);
    expect(Object.keys(match.log.turns)).toEqual(["3.0"]);
  });

  test("missing rounds are wanted, back to 200 at first and further on request", () => {
    const server = pureSession("run-for-it");
    for (let round = 0; round < 250; round++) moveNext(server);
    const match = opened(server);
    expect(gapAfter(match)).toBe(50);
    const filled = update(match, { type: "got-rounds", rounds: server.record().rounds.slice(50) });
    expect([gapAfter(filled), gapAfter(update(filled, { type: "wanted-earlier" }))]).toEqual([null, 0]);
  });

  test("a seat that was emptied and taken between two versions is seen to be another's", () => {
    const server = pureSession("run-for-it", { hosts: "creator", maxPlayers: 4 });
    const sit = (token) => server.send(server.code, { type: "take-seat", tokenHash: hashToken(token) });
    sit("ours");
    const match = opened(server, "ours", [2]);
    server.send(server.token, { type: "leave", player: 2 });
    sit("another's");
    const later = update(match, heard(server));
    expect([yourSeats(match), yourSeats(later), later.notice]).toEqual([[1], [], { type: "seat-lost" }]);
  });
});

test("a watcher calls people away only at a lobby's table, since those on one device never greet", () => {
  const awayAt = (request) =>
    awaySeats({ ...NEW_MATCH, session: pureSession("run-for-it", request).view(), onlineIds: [] });
  expect([awayAt({}), awayAt({ hosts: "creator", maxPlayers: 2 })]).toEqual([[], [0]]);
});

describe("failures", () => {
  test("after a lost reply, another guess is told that the earlier one counted, and raises no alarm", () => {
    const server = pureSession("odd-or-even");
    const first = update(opened(server), press("odd"));
    serve(server, server.token, first.outgoing.request);
    const match = update(
      served(after(failed(first, "offline"), { type: "gave-up" }, press("even")), server),
      heard(server),
    );
    expect(match).toMatchObject({
      notice: { type: "earlier-move" },
      outgoing: null,
      log: { alarm: null },
    });
    expect([match.rounds[1].guesses[0], ...levels(match)]).toEqual(["odd", "verified"]);
  });

  test.each(["before", "after"])(
    "a swapped move that the server says it accepted raises the alarm, with the push %s the reply",
    (order) => {
      const server = pureSession("dice-duel");
      const match = update(opened(server), press());
      moveNext(server, { entropy: "the-server's-own" });
      const events = [
        heard(server),
        { type: "answered", request: match.outgoing.request, reply: { session: server.view() } },
      ];
      const { log } = after(match, ...(order === "before" ? events : events.reverse()));
      expect(log.alarm).toEqual({ round: 1, reason: expect.stringMatching(/does not hold the move/) });
      expect(update(opened(server), { type: "loaded-log", log: log }).log.alarm).toEqual(log.alarm);
    },
  );
});

const TABLES = [
  ["dice-duel", {}],
  ["odd-or-even", { totalRounds: 30 }],
  ["run-for-it-family", { players: [{}, {}, { kind: "computer" }] }],
  ["odd-or-even", { hosts: "creator", maxPlayers: 3, totalRounds: 30 }],
  ["run-for-it", { hosts: "creator", maxPlayers: 3, totalRounds: 30 }],
];

/** Two tabs of the host's browser, which share their fairness log, and a browser for each guest. */
function seat([game, request], salt) {
  const server = pureSession(game, request, salt);
  const guests = request.maxPlayers ? ["guest 1", "guest 2"] : [];
  for (const token of guests) server.send(server.code, { type: "take-seat", tokenHash: hashToken(token) });
  const tabs = [
    opened(server),
    opened(server),
    ...guests.map((token, index) => opened(server, token, [index + 2])),
  ];
  return {
    server,
    tabs,
    guess: (number) => (game === "odd-or-even" ? ["odd", "even"][number % 2] : undefined),
  };
}

test("whatever is dropped, delayed, repeated or reordered, an honest server raises no alarm and every tab catches up", () => {
  const seen = new Set();
  const kinds = fc.constantFrom(
    ...Array(6).fill("press"),
    ...Array(22).fill("deliver"),
    "repeat",
    "repeat",
    "drop",
    "time out",
    "time out",
    "retry",
    "give up",
    "fetch",
    "remove",
  );
  const happenings = fc.array(fc.tuple(kinds, fc.nat(99)), { maxLength: 250, size: "max" });
  const property = fc.property(
    fc.constantFrom(...TABLES),
    fc.string(),
    happenings,
    (table, salt, sequence) => {
      const { server, tabs, guess } = seat(table, salt);
      /** Each is a request on its way to the server, or an event on its way to a tab. */
      const inFlight = [];

      function tell(tab, event) {
        const before = tabs[tab];
        const match = update(before, event);
        tabs[tab] = match;
        if (tab < 2) tabs[1 - tab] = update(tabs[1 - tab], { type: "loaded-log", log: match.log });
        expect(match.session.version).toBeGreaterThanOrEqual(before.session.version);
        expect(match.log.alarm).toBeNull();
        if (match.notice) seen.add(match.notice.type);
        if (event.session?.version < before.session.version) seen.add("a stale session");
        const { request, tries } = match.outgoing ?? {};
        if (request && (request !== before.outgoing?.request || tries !== before.outgoing.tries))
          inFlight.push({ tab, request });
      }
      function atServer(act) {
        const { version } = server.view();
        act();
        if (server.view().version > version)
          inFlight.push(...tabs.map((_, tab) => ({ tab, event: heard(server) })));
      }
      function deliver({ tab, request, event }) {
        if (event) tell(tab, event);
        else
          atServer(() => inFlight.push({ tab, event: serve(server, tabs[tab].credentials.token, request) }));
      }
      const roundsFor = (tab) => ({
        type: "got-rounds",
        rounds: server.record().rounds.slice(gapAfter(tabs[tab]) ?? 0),
      });

      for (const [kind, number] of sequence) {
        const tab = number % tabs.length;
        const place = number % 3 === 0 ? number % inFlight.length : 0;
        const { outgoing } = tabs[tab];
        if (kind === "press") tell(tab, press(guess(number >> 2)));
        if (kind === "retry") tell(tab, { type: "retried" });
        if (kind === "give up") tell(tab, { type: "gave-up" });
        if (kind === "fetch") inFlight.push({ tab, event: roundsFor(tab) });
        if (kind === "remove" && number < 30)
          atServer(() => server.send(server.token, { type: "leave", player: 3 }));
        if (kind === "time out" && outgoing)
          tell(tab, { type: "failed", request: outgoing.request, failure: { code: "offline" } });
        if (inFlight.length === 0) continue;
        if (kind === "repeat") deliver(inFlight[place]);
        if (kind === "deliver") deliver(inFlight.splice(place, 1)[0]);
        if (kind === "drop") inFlight.splice(place, 1);
      }

      // The line recovers: whatever was lost times out, and is then heard of.
      for (const [tab, { outgoing }] of tabs.entries()) {
        if (outgoing) tell(tab, { type: "failed", request: outgoing.request, failure: { code: "offline" } });
        inFlight.push({ tab, event: heard(server) });
      }
      while (inFlight.length > 0) deliver(inFlight.shift());
      for (const tab of tabs.keys()) {
        tell(tab, roundsFor(tab));
        expect(tabs[tab]).toMatchObject({ session: server.view(), outgoing: null });
        expect(Object.values(tabs[tab].rounds)).toEqual(server.record().rounds);
        expect(levels(tabs[tab])).not.toContain("elsewhere");
      }
      if (server.rounds.length > 5) seen.add("a long game");
      if (server.rounds.some(({ guesses }) => guesses?.includes(null))) seen.add("a removed player");
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: 150 });
  expect([...seen]).toEqual(
    expect.arrayContaining(["earlier-move", "a stale session", "a long game", "a removed player"]),
  );
});
