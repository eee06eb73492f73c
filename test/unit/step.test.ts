import "../support/shrinking";
import fc from "fast-check";
import { chai, test } from "vitest";
import { faultInRecord } from "../../src/audit/record";
import { diceFrom } from "../../src/fairness/dice";
import { commitmentTo } from "../../src/fairness/seed";
import { GAMES, gameById } from "../../src/games/registry";
import { hashToken, idsOf } from "../../src/session/access";
import { peopleAt, seatsOf } from "../../src/session/people";
import { isRefusal } from "../../src/session/refusal";
import { turnsOf } from "../../src/session/turn";
import { ifFinishedWithout, ifStopped, leavingFinishes } from "../../src/web/match/screen/forecast";
import { moveNext, playedOut, pureSession, rematchOf } from "../support/pure";

// The same matchers without Vitest's bookkeeping for each call, which took a third of the property test's time.
const { expect } = chai;

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([value, weight]) => Array(weight).fill(value)));

const tables = fc.record({
  game: fc.constantFrom(...GAMES),
  kinds: fc.array(weighted({ human: 6, computer: 3 }), { minLength: 1, maxLength: 8, size: "max" }),
  hasLobby: fc.constantFrom(true, true, false),
  hosts: fc.constantFrom("creator", "everybody", "everybody"),
  onHostsDevice: fc.nat(2),
  isClass: fc.constantFrom(false, false, false, true),
  totalRounds: fc.option(fc.integer({ min: 1, max: 4 })),
  targetScore: fc.option(fc.integer({ min: 1, max: 20 }), { freq: 2 }),
  salt: fc.string(),
});

function requestFor({ game, kinds, hasLobby, hosts, onHostsDevice, isClass, totalRounds, targetScore }) {
  const length = { totalRounds, targetScore: game.takesTarget ? targetScore : null };
  const seats = kinds.slice(0, game.seatCount.max);
  if (!hasLobby) {
    const isBarred = (kind, seat) => seat === 0 && kind === "computer" && !game.computerMayStart;
    return {
      ...length,
      players: seats.map((kind, seat) => ({ kind: isBarred(kind, seat) ? "human" : kind })),
    };
  }
  if (isClass && game.seatCount.lobbyMax > 10)
    return { ...length, hosts, maxPlayers: 10, players: Array(8).fill({}) };
  const maxPlayers = Math.max(2, seats.length);
  return { ...length, hosts, maxPlayers, players: Array(Math.min(onHostsDevice, maxPlayers - 1)).fill({}) };
}

const intents = fc.record({
  type: weighted({
    apt: 50,
    move: 14,
    "take-seat": 10,
    leave: 8,
    comeBack: 8,
    removeAwaited: 4,
    start: 3,
    "stand-in": 12,
    rename: 3,
    rematch: 10,
    wrongMove: 1,
    stop: 3,
  }),
  sender: fc.nat(30),
  seat: fc.option(fc.nat(4), { freq: 3 }),
  player: fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 }),
  wait: fc.constantFrom(true, true, false),
  shuffle: fc.option(fc.nat(9), { freq: 2 }),
  roundsAhead: fc.constantFrom(null, 0, 0, 0, -1, -2, 1),
  guess: fc.constantFrom("odd", "even"),
  entropy: fc.constantFrom("", "a", "b"),
  choices: fc.record(
    {
      game: fc.constantFrom(...GAMES.map(({ id }) => id)),
      totalRounds: fc.integer({ min: 1, max: 2 }),
      targetScore: fc.option(fc.constant(5), { freq: 2 }),
    },
    { requiredKeys: [] },
  ),
});

/** An `apt` intent is whatever takes the game forward, so that the sequences get far. */
function commandFor(session, tokens, intent) {
  const { type, sender, seat, roundsAhead, guess, entropy } = intent;
  const { table } = session.state;
  const { next, players } = session.view();
  const holderOf = (test) =>
    tokens.find((token) => {
      const { role, ids = [] } = table.grants.find(({ tokenHash }) => tokenHash === hashToken(token)) ?? {};
      return test({ role, seats: seatsOf(table, ids) });
    });
  const token = sender < 29 ? tokens[sender % tokens.length] : [null, "a stranger's"][sender - 29];
  const isGuess = (gameById(table.game).move === "guess") === (type !== "wrongMove");
  const move = { type: isGuess ? "guess" : "roll", guess: isGuess ? guess : null, entropy };

  if (type === "apt" && next) {
    const awaited = next.waitingFor[sender % next.waitingFor.length];
    return [holderOf(({ seats }) => seats.includes(awaited)), { ...move, seat: awaited, round: next.round }];
  }
  if (type === "comeBack") {
    const present = peopleAt(table).map(({ id }) => id);
    const gone = tokens.filter(
      (each) => each !== session.code && !idsOf(table, hashToken(each)).some((id) => present.includes(id)),
    );
    return [
      session.code,
      { type: "take-seat", tokenHash: hashToken(gone[sender % gone.length] ?? "new"), wait: true },
    ];
  }
  if (type === "apt" || type === "take-seat") {
    if (sender > 5) tokens.push(`guest ${tokens.length}`);
    const wanted = sender > 5 ? tokens.at(-1) : token;
    return [
      holderOf(({ role }) => role === "lobby") ?? token,
      { type: "take-seat", tokenHash: hashToken(wanted), wait: intent.wait },
    ];
  }
  if (type === "removeAwaited")
    return [tokens[0], { type: "leave", player: players[next?.waitingFor[0] ?? seat]?.id ?? null }];
  const round = roundsAhead === null ? null : Math.max(1, session.rounds.length + 1 + roundsAhead);
  if (type === "move" || type === "wrongMove") return [token, { ...move, seat, round }];
  const naming = { player: intent.player };
  const fields = {
    "stand-in": { round, entropy, seat: sender % 3 ? (next?.waitingFor[0] ?? null) : seat },
    rename: { name: guess, ...naming, version: seat },
    leave: naming,
  };
  return [sender % 2 ? token : tokens[0], { type, seat, ...fields[type] }];
}

/** By the published method, and then by the checker of whole records. */
function expectTurnsToReplay(session) {
  const record = session.record();
  const { game, players, partialRound } = record.session;
  const seeds = [];
  let totals = players.map(() => 0);
  for (const round of [...record.rounds, ...(partialRound ? [partialRound] : [])]) {
    for (const { proof, rolls } of turnsOf(round)) {
      const draw = diceFrom(proof.seed, proof.entropy);
      expect(rolls).toEqual(
        rolls.map(({ seat, dice }) => ({ seat, ...gameById(game).score(dice.map(() => draw())) })),
      );
      expect(commitmentTo(proof.seed)).toBe(proof.commitment);
      seeds.push(proof.seed);
    }
    totals = totals.map((total, seat) => total + round.points[seat]);
    expect(round.scores).toEqual(totals);
  }
  expect(players.map((player) => player.score)).toEqual(totals);
  expect(new Set(seeds).size, "no seed is used twice").toBe(seeds.length);
  expect(faultInRecord(record)).toBeNull();
}

function expectSoundSeats({ state: { table }, view }) {
  const { status, players, bench, next, leaders, maxPlayers } = view();
  const ascending = (ids) => [...new Set(ids)].sort((a, b) => a - b);
  const people = [...players, ...bench].filter(({ kind, id }) => kind !== "computer" && id !== null);
  const held = table.grants.flatMap((grant) => grant.ids);
  expect(
    held.toSorted((a, b) => a - b),
    "every person has exactly one token",
  ).toEqual(ascending(people.map(({ id }) => id)));
  const here = peopleAt({ players, bench }).map(({ id }) => id);
  expect(new Set(here).size, "nobody is at the table twice").toBe(here.length);
  for (const { id, name, left } of players) expect(id === null).toBe(left !== null && name === null);
  if (status === "waiting" || !table.lobby) expect(bench, "nobody is benched beside a free seat").toEqual([]);
  const present = players.filter(({ left }) => !left).length;
  if (maxPlayers) expect(players.length).toBeLessThanOrEqual(maxPlayers);
  if (maxPlayers && status === "waiting") expect(present).toBeLessThan(maxPlayers);
  if (maxPlayers && status === "playing") expect(present).toBeGreaterThan(1);
  if (next) expect(next.waitingFor.length, "somebody is awaited").toBeGreaterThan(0);
  for (const seat of next?.waitingFor ?? [])
    expect(players[seat]).toMatchObject({ kind: "human", left: null });
  for (const seat of leaders) expect(players[seat].left && players[seat].name === null).toBeFalsy();
}

const proofsOf = (session) =>
  [...session.rounds, session.state.progress.partialRound].flatMap((round) => round?.proofs ?? []);

/** `before` is the view before the step that the session has just taken. */
function expectFairResult(before, session, seen) {
  const { status, players, leaders, winners, partialRound, droppedRound } = session.view();
  for (const { seat, left, isOut } of players) {
    const hasJustLeft = Boolean(left) && before.players[seat]?.left === null;
    const hasGoneOn = before.status === "playing" && status !== "abandoned";
    expect(isOut).toBe(Boolean(before.players[seat]?.isOut) || (hasJustLeft && hasGoneOn));
    if (isOut) expect([...leaders, ...winners], "nobody who is out leads or wins").not.toContain(seat);
  }
  if (!["finished", "abandoned"].includes(status)) return;
  expect(partialRound).toBeNull();
  for (const { seat, score } of players)
    expect(score).toBe(session.rounds.reduce((sum, { points }) => sum + points[seat], 0));
  if (droppedRound) seen.add("a dropped round");
  if (players.some(({ isOut, score }) => isOut && score >= players[leaders[0]].score))
    seen.add("a leader who is out");
}

/** The page works out a result before it asks whether to go ahead. */
function expectForecastToHold(before, after, command) {
  const resultOf = ({ players, leaders, winners, hasResult, droppedRound }) => ({
    scores: players.map(({ score, isOut }) => [score, isOut]),
    ...{ leaders, winners, hasResult, droppedRound },
  });
  if (before.status !== "playing") return;
  if (after.status === "abandoned")
    expect(resultOf(ifStopped(before, after.stoppedBy))).toEqual(resultOf(after));
  const seat = after.players.findIndex(({ isOut }, at) => isOut && !before.players[at].isOut);
  if (command.type !== "leave" || seat < 0 || !leavingFinishes(before, seat)) return;
  expect(after.status).toBe("finished");
  if (before.partialRound) expect(resultOf(ifFinishedWithout(before, seat))).toEqual(resultOf(after));
}

function expectSoundStep(session, token, command, seen) {
  const [state, copy, view, turns] = [
    session.state,
    JSON.stringify(session.state),
    session.view(),
    proofsOf(session).length,
  ];
  const result = session.send(token, command);
  expect(JSON.stringify(state), "the step changed its argument").toBe(copy);
  seen.add(result.refused ?? session.view().status);
  if (isRefusal(result) || result.state === state) return null;

  const after = session.view();
  expect(after.version).toBe(view.version + 1);
  expectSoundSeats(session);
  const played = proofsOf(session)[turns];
  if (played && view.next) expect(played.commitment).toBe(view.next.commitment);
  if (!played && view.next && after.next) expect(after.next.commitment).toBe(view.next.commitment);
  if (after.next) expect(JSON.stringify(after)).not.toContain(session.state.progress.next.seed);
  if (command.type === "leave" && after.roundsPlayed > view.roundsPlayed)
    seen.add("a round that a leaver completes");
  if (after.partialRound && after.players.length === 8) seen.add("a partial round of eight");

  const isMove = command.type === "roll" || command.type === "guess";
  const isStandIn = command.type === "stand-in";
  const isWholeTurn = command.seat === null && view.next?.waitingFor.length > 1;
  const seat = isStandIn ? (command.seat ?? (isWholeTurn ? null : view.next.waitingFor[0])) : result.seat;
  const repeat = isMove || isStandIn ? { ...command, seat, round: view.next.round } : command;
  if (isStandIn) {
    const absent = isWholeTurn ? view.next.waitingFor : [seat];
    const stillAwaited = view.next.waitingFor.filter((each) => !absent.includes(each));
    if (played)
      expect(turnsOf(after.partialRound ?? after.lastRound).at(-1).standIns).toEqual(
        expect.arrayContaining(absent),
      );
    for (const each of played ? absent : []) expect(played.entropy[each]).toBe(command.entropy);
    if (stillAwaited.length > 0) expect(after.next.waitingFor).toEqual(stillAwaited);
    expect(proofsOf(session).length).toBe(turns + Number(stillAwaited.length === 0));
    seen.add(
      played
        ? `a stand-in to ${view.next.move}${after.rollsTogether ? " together" : ""}`
        : "a pending stand-in",
    );
  }
  if (after.status === "abandoned" && view.status !== "abandoned") {
    const own = seatsOf(state.table, idsOf(state.table, hashToken(token)));
    const people = after.players.filter(({ kind, name, isOut }) => kind === "human" && name && !isOut);
    const isTogether = people.length > 1 && people.every(({ seat }) => own.includes(seat));
    const due = after.leaders.filter((each) => after.roundsPlayed > 0 && (isTogether || !own.includes(each)));
    expect([after.stoppedBy, after.hasResult, after.winners]).toEqual([own, after.roundsPlayed > 0, due]);
    if (due.length > 0) seen.add(isTogether ? "a stop together" : `a win after a ${command.type}`);
    if (after.hasResult && due.length < after.leaders.length) seen.add("a leader who abandons");
  }
  expectFairResult(view, session, seen);
  expectForecastToHold(view, after, command);
  if (["finished", "abandoned"].includes(view.status)) {
    const { status, leaders, winners } = view;
    expect(after, "a result stays").toMatchObject({ status, leaders, winners });
    if (after.players.some(({ left, seat }) => left && !view.players[seat].left))
      seen.add("leaving after the end");
  }
  if (command.type === "take-seat" && session.state.table.lastId === state.table.lastId)
    seen.add(
      idsOf(state.table, command.tokenHash).length > 0
        ? "a return beside a left seat"
        : "a return from the standings",
    );
  if (command.type === "rename") seen.add("a new name");
  if (after.bench.length > view.bench.length) seen.add("a latecomer");
  if (after.bench.length < view.bench.length) seen.add("someone leaving the bench");
  if (command.type === "leave" && command.player)
    expect(session.send(token, repeat).state ?? session.state, "a repeat hits nobody else").toBe(
      result.state,
    );
  if (command.type !== "leave")
    expect(session.send(token, repeat)).toMatchObject({ state: result.state, played: [] });
  return isMove ? [token, repeat] : null;
}

function expectSoundEnd(session, moves) {
  const { state } = session;
  const holds = (token, seat) => seatsOf(state.table, idsOf(state.table, hashToken(token))).includes(seat);
  for (const move of moves.filter(([token, { seat }]) => holds(token, seat)))
    expect(session.send(...move).state, "an accepted move can always be repeated").toBe(state);
  expectTurnsToReplay(session);
}

/** `tokenById` has every id that the series has shown. */
function expectIdsToLast({ state: { table } }, tokenById) {
  for (const { tokenHash, ids } of table.grants)
    for (const id of ids) {
      expect(tokenById.get(id) ?? tokenHash, "no id changes hands").toBe(tokenHash);
      tokenById.set(id, tokenHash);
    }
}

/** A recount only ever grows, since a result stays. So nobody's wins fall. */
function expectWinsToAddUp(series, seen) {
  const winners = series.flatMap((session) => {
    const { roundsPlayed, winners, players } = session.view();
    return roundsPlayed > 0 ? winners.map((seat) => players[seat].id) : [];
  });
  const count = (id) => winners.filter((winner) => winner === id).length;
  const { players, bench, standings } = series.at(-1).view();
  const listed = [...players, ...bench];
  const recount = [...new Set(winners)].sort((a, b) => count(b) - count(a) || a - b);
  expect(standings).toEqual(
    recount.map((id) => ({
      id,
      wins: count(id),
      name: listed.find((each) => each.id === id)?.name ?? expect.any(String),
    })),
  );
  for (const { id, wins } of listed) {
    expect(wins).toBe(count(id));
    if (wins > 1) seen.add("a second win");
  }
  if (bench.some(({ wins }) => wins > 0)) seen.add("a winner on the bench");
}

/** A lineup that fits, starting somewhere among the people at the table. */
function withLineup(view, { choices, shuffle }) {
  if (!view.hosts || shuffle === null) return choices;
  const game = shuffle % 2 ? "dice-duel" : (choices.game ?? view.game);
  const size = game === view.game ? view.maxPlayers : gameById(game).seatCount.lobbyMax;
  const ids = peopleAt(view).map(({ id }) => id);
  const lineup = [...ids.slice(shuffle % ids.length), ...ids.slice(0, shuffle % ids.length)].slice(0, size);
  return { game, totalRounds: 1, lineup };
}

function expectSoundRematch(session, next, { game, lineup }, seen) {
  const [before, after] = [session.view(), next.view()];
  expect(after).toMatchObject({ game: game ?? before.game, hosts: before.hosts, previousId: before.id });
  const idsIn = (people) => people.map(({ id }) => id);
  const staying = before.players.map(({ id, left }) => (left ? null : id));
  const queue = idsIn(before.bench);
  let seated = after.game === before.game ? staying : staying.filter(Boolean);
  if (lineup) {
    expect(idsIn(after.bench)).toEqual([...queue, ...staying].filter((id) => id && !lineup.includes(id)));
    seated = lineup;
  } else {
    seated = seated.map((id) => id ?? queue.shift() ?? null);
    while (queue.length > 0 && seated.length < after.maxPlayers) seated.push(queue.shift());
    expect(idsIn(after.bench)).toEqual(queue);
    if (queue.length < before.bench.length) seen.add("a seat for someone who waited");
  }
  expect(idsIn(after.players)).toEqual(seated);
  for (const { id, isLatecomer } of after.bench)
    expect(isLatecomer).toBe(before.bench.some((person) => person.id === id && person.isLatecomer));
  expectSoundSeats(next);
  if (seated.includes(null)) seen.add("a rematch with an empty seat");
  if (after.players.some(({ id, wins, seat }) => wins > 0 && before.players[seat]?.id !== id))
    seen.add("a winner in a new seat");
}

test("any sequence of commands keeps a session's promises", () => {
  const seen = new Set();
  const property = fc.property(
    tables,
    fc.array(intents, { minLength: 30, maxLength: 70, size: "max" }),
    (table, sequence) => {
      let session = pureSession(table.game.id, requestFor(table), table.salt);
      const tokens = [session.token, ...(session.code ? [session.code] : [])];
      let moves = [];
      const series = [session];
      const ids = new Map();

      for (const [index, intent] of sequence.entries()) {
        const [token, command] = commandFor(session, tokens, intent);
        if (command.type !== "rematch") {
          const before = session.state;
          const move = expectSoundStep(session, token, command, seen);
          if (move) moves.push(move);
          if (session.state === before) continue;
        } else {
          const choices = withLineup(session.view(), intent);
          const next = rematchOf(session, token, choices, `${table.salt} ${index}`);
          if (isRefusal(next)) continue;
          expectSoundEnd(session, moves);
          expectSoundRematch(session, next, choices, seen);
          series.push(next);
          [session, moves] = [next, []];
        }
        expectIdsToLast(session, ids);
        expectWinsToAddUp(series, seen);
      }
      expectSoundEnd(session, moves);
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: 160 });

  // The sequences are only worth as much as the places that they reach.
  const statuses = ["waiting", "playing", "finished", "abandoned"];
  const refusals = [
    "invalid-input",
    "unauthorized",
    "forbidden",
    "wrong-move",
    "already-moved",
    "not-started",
    "game-over",
    "wrong-round",
    "not-your-turn",
    "no-seat",
    "too-few-players",
    "out-of-date",
  ];
  const places = [
    "a round that a leaver completes",
    "a partial round of eight",
    "a rematch with an empty seat",
    "a stand-in to roll",
    "a stand-in to roll together",
    "a stand-in to guess",
    "a pending stand-in",
    "a stop together",
    "a win after a stop",
    "a win after a leave",
    "a leader who abandons",
    "a dropped round",
    "a leader who is out",
    "leaving after the end",
    "a return beside a left seat",
    "a return from the standings",
    "a new name",
    "a second win",
    "a winner in a new seat",
    "a latecomer",
    "someone leaving the bench",
    "a winner on the bench",
    "a seat for someone who waited",
  ];
  expect([...seen].sort()).toEqual([...statuses, ...refusals, ...places].sort());
});

test("a session of no fixed length finishes at round 10,000", () => {
  const session = pureSession("run-for-it");
  for (let round = 1; round < 10_000; round++) session.send(session.token, { type: "roll" });
  expect(session.view().status).toBe("playing");
  moveNext(session);
  expect(session.view()).toMatchObject({
    status: "finished",
    roundsPlayed: 10_000,
    winners: [0],
    stoppedBy: null,
  });
  expect(session.send(session.token, { type: "roll" }).refused).toBe("game-over");
});

test("a target ends the game after the round in which it is reached, unless the length comes first", () => {
  const players = [{}, {}, {}, {}];
  for (const salt of "abcdefgh") {
    const { rounds } = playedOut("run-for-it-family", { players }, salt);
    const reached = rounds.map(({ scores }) => Math.max(...scores) >= 100);
    expect(reached).toEqual([...Array(rounds.length - 1).fill(false), true]);
    expect(rounds.at(-1).rolls).toHaveLength(4);
  }
  expect(playedOut("run-for-it", { players, targetScore: 1000, totalRounds: 2 }).rounds).toHaveLength(2);
  expect(playedOut("run-for-it", { players, targetScore: 2, totalRounds: 100 }).rounds.length).toBeLessThan(
    10,
  );
});

test.each([
  [{}, "finished"],
  [{ totalRounds: 3 }, "abandoned"],
  [{ targetScore: 50 }, "abandoned"],
])("a stop leaves a game of length %j %s", (length, status) => {
  const session = pureSession("run-for-it", length);
  session.send(session.token, { type: "stop" });
  expect(session.view().status).toBe(status);
});

test("emptied seats do not count towards the two players that a start needs", () => {
  const session = pureSession("run-for-it", { players: [{}], hosts: "creator", maxPlayers: 8 });
  const seat = (token) => session.send(session.code, { type: "take-seat", tokenHash: hashToken(token) });
  for (const token of ["Ann", "Bob"]) seat(token);
  for (const token of ["Ann", "Bob"]) session.send(token, { type: "leave" });
  expect(session.view().players.map(({ name }) => name === null)).toEqual([false, true, true]);
  expect(session.send(session.token, { type: "start" }).refused).toBe("too-few-players");

  seat("Cy");
  session.send(session.token, { type: "start" });
  expect(session.view().status).toBe("playing");
});

test("a table where 2,000 people come, win and go stays the same size, and keeps the 60 who stand highest", () => {
  let session = pureSession("odd-or-even", { hosts: "creator", players: [], totalRounds: 1 });
  const sizes = [];
  for (let game = 0; game < 50; game++) {
    const tokens = Array.from({ length: 40 }, (_, seat) => `guest ${game} ${seat}`);
    for (const token of tokens)
      session.send(session.code, { type: "take-seat", name: "Sam", tokenHash: hashToken(token) });
    for (const command of [{ type: "guess", guess: "odd" }, { type: "leave" }])
      for (const token of tokens) session.send(token, command);
    expect(session.view().winners).toHaveLength(40);
    session = rematchOf(session, session.token, {}, `${game}`, "id");
    sizes.push(JSON.stringify(session.state).length);
  }
  expect(session.view().standings.map(({ id }) => id)).toEqual(
    Array.from({ length: 60 }, (_, index) => index + 1),
  );
  expect(sizes.at(-1) - sizes[1]).toBeLessThan(10);
});
