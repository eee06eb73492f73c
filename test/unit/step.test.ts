import fc from "fast-check";
import { expect, test } from "vitest";
import { faultInRecord } from "../../src/audit/record";
import { diceFrom } from "../../src/fairness/dice";
import { commitmentTo } from "../../src/fairness/seed";
import { GAMES, gameById } from "../../src/games/registry";
import { hashToken } from "../../src/session/access";
import { isRefusal } from "../../src/session/refusal";
import { turnsOf } from "../../src/session/turn";
import { moveNext, playedOut, pureSession, rematchOf } from "../support/pure";

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([value, weight]) => Array(weight).fill(value)));

const tables = fc.record({
  game: fc.constantFrom(...GAMES),
  kinds: fc.array(weighted({ human: 6, computer: 3, open: 1 }), { minLength: 1, maxLength: 8, size: "max" }),
  hasLobby: fc.boolean(),
  hosts: fc.constantFrom(null, "creator", "everybody"),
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
    join: 2,
    leave: 5,
    start: 3,
    "stand-in": 12,
    rename: 3,
    rematch: 10,
    wrongMove: 1,
    stop: 1,
  }),
  sender: fc.nat(30),
  seat: fc.option(fc.nat(4), { freq: 3 }),
  roundsAhead: fc.constantFrom(null, 0, 0, 0, -1, -2, 1),
  guess: fc.constantFrom("odd", "even"),
  entropy: fc.constantFrom("", "a", "b"),
  choices: fc.record(
    {
      game: fc.constantFrom(...GAMES.map(({ id }) => id)),
      totalRounds: fc.integer({ min: 1, max: 2 }),
      targetScore: fc.option(fc.constant(5), { freq: 2 }),
      without: fc.option(fc.array(fc.nat(3), { maxLength: 2 }), { freq: 2 }),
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
    tokens.find((token) =>
      test(table.grants.find(({ tokenHash }) => tokenHash === hashToken(token)) ?? { seats: [] }),
    );
  const token = sender < 29 ? tokens[sender % tokens.length] : [null, "a stranger's"][sender - 29];
  const isGuess = (gameById(table.game).move === "guess") === (type !== "wrongMove");
  const move = { type: isGuess ? "guess" : "roll", guess: isGuess ? guess : null, entropy };

  if (type === "apt" && next) {
    const awaited = next.waitingFor[sender % next.waitingFor.length];
    return [holderOf(({ seats }) => seats.includes(awaited)), { ...move, seat: awaited, round: next.round }];
  }
  if (type === "apt" && !table.maxPlayers) {
    return [holderOf(({ seats }) => players[seats[0]]?.kind === "open") ?? token, { type: "join" }];
  }
  if (type === "apt" || type === "take-seat") {
    if (sender > 5) tokens.push(`guest ${tokens.length}`);
    const wanted = sender > 5 ? tokens.at(-1) : token;
    return [
      holderOf(({ role }) => role === "lobby") ?? token,
      { type: "take-seat", tokenHash: hashToken(wanted) },
    ];
  }
  const round = roundsAhead === null ? null : Math.max(1, session.rounds.length + 1 + roundsAhead);
  if (type === "move" || type === "wrongMove") return [token, { ...move, seat, round }];
  const fields = {
    "stand-in": { round, entropy, seat: sender % 3 ? (next?.waitingFor[0] ?? null) : seat },
    rename: { name: guess },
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
  const { status, players, next, leaders, maxPlayers } = view();
  const held = table.grants.flatMap((grant) => grant.seats).sort((a, b) => a - b);
  const people = players.filter(({ kind, name, left }) => kind !== "computer" && !(left && name === null));
  expect(held, "every person's seat has exactly one token").toEqual(people.map(({ seat }) => seat));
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

function expectSoundStep(session, token, command, seen) {
  const [state, copy, view, turns] = [
    session.state,
    structuredClone(session.state),
    session.view(),
    proofsOf(session).length,
  ];
  const result = session.send(token, command);
  expect(state, "the step changed its argument").toEqual(copy);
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
  const seat = isStandIn ? view.next.waitingFor[0] : result.seat;
  const repeat = isMove || isStandIn ? { ...command, seat, round: view.next.round } : command;
  if (isStandIn) {
    const { standIns } = turnsOf(after.partialRound ?? after.lastRound).at(-1);
    expect([proofsOf(session).length, standIns]).toEqual([turns + 1, view.next.waitingFor]);
    for (const absent of standIns) expect(played.entropy[absent]).toBe(command.entropy);
    seen.add(`a stand-in to ${view.next.move}${after.rollsTogether ? " together" : ""}`);
  }
  if (command.type === "rename") seen.add("a new name");
  if (command.type !== "leave")
    expect(session.send(token, repeat)).toMatchObject({ state: result.state, played: [] });
  return isMove ? [token, repeat] : null;
}

function expectSoundEnd(session, moves) {
  const { state, rounds } = session;
  const hasCounted = ({ round, seat }) =>
    round <= rounds.length && rounds[round - 1].guesses?.[seat] !== null;
  for (const move of moves.filter(([, command]) => hasCounted(command)))
    expect(session.send(...move).state).toBe(state);
  expectTurnsToReplay(session);
}

/** By seat, a mark for each person that stays theirs for the series. Whoever takes an empty seat is somebody new. */
function peopleAt(session, before = []) {
  return session
    .view()
    .players.map(({ name, left }, seat) => (left && name === null ? null : (before[seat] ?? Symbol())));
}

/** `series` has each game with the people at it. */
function expectWinsToAddUp(series, seen) {
  const winners = series.flatMap(({ session, people }) => {
    const { status, roundsPlayed, leaders } = session.view();
    return status === "finished" && roundsPlayed > 0 ? leaders.map((seat) => people[seat]) : [];
  });
  const { session, people } = series.at(-1);
  const wins = session.view().players.map((player) => player.wins);
  expect(wins).toEqual(people.map((person) => winners.filter((winner) => winner === person).length));
  if (wins.some((count) => count > 1)) seen.add("a second win");
}

/** Gives the next game, with the people at it. */
function expectSoundRematch({ session, people }, next, { game, without }, seen) {
  const before = session.view();
  const staying = before.players.map((player) =>
    player.left || without?.includes(player.seat) ? null : player,
  );
  const isSameGame = (game ?? before.game) === before.game;
  const seated = isSameGame ? staying : staying.filter(Boolean);
  expect(next.view()).toMatchObject({
    game: game ?? before.game,
    hosts: before.hosts,
    previousId: before.id,
    players: seated.map((player) => ({ name: player?.name ?? null })),
  });
  const tokenAt = ({ state }, seat) =>
    state.table.grants.find(({ seats }) => seats.includes(seat))?.tokenHash;
  for (const [seat, player] of seated.entries())
    expect(tokenAt(next, seat)).toBe(tokenAt(session, player?.seat));
  expectSoundSeats(next);
  if (seated.includes(null)) seen.add("a rematch with an empty seat");
  if (seated.some((player, seat) => player?.wins > 0 && player.seat !== seat))
    seen.add("a winner in a new seat");
  return { session: next, people: seated.map((player) => player && people[player.seat]) };
}

test("any sequence of commands keeps a session's promises", () => {
  const seen = new Set();
  const property = fc.property(
    tables,
    fc.array(intents, { maxLength: 70, size: "max" }),
    (table, sequence) => {
      let session = pureSession(table.game.id, requestFor(table), table.salt);
      const tokens = [
        session.token,
        ...session.invites.map(({ token }) => token),
        ...(session.lobbyToken ? [session.lobbyToken] : []),
      ];
      let moves = [];
      const series = [{ session, people: peopleAt(session) }];

      for (const [index, intent] of sequence.entries()) {
        const [token, command] = commandFor(session, tokens, intent);
        if (command.type !== "rematch") {
          const move = expectSoundStep(session, token, command, seen);
          if (move) moves.push(move);
          series.at(-1).people = peopleAt(session, series.at(-1).people);
        } else {
          const next = rematchOf(session, token, intent.choices, `${table.salt} ${index}`);
          if (isRefusal(next)) continue;
          expectSoundEnd(session, moves);
          series.push(expectSoundRematch(series.at(-1), next, intent.choices, seen));
          [session, moves] = [next, []];
        }
        expectWinsToAddUp(series, seen);
      }
      expectSoundEnd(session, moves);
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: 500 });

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
  ];
  const places = [
    "a round that a leaver completes",
    "a partial round of eight",
    "a rematch with an empty seat",
    "a stand-in to roll",
    "a stand-in to roll together",
    "a stand-in to guess",
    "a new name",
    "a second win",
    "a winner in a new seat",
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

// Only a table for one person can have no length, and it waits only if that person's seat is open.
test.each([
  [{}, "finished"],
  [{ totalRounds: 3 }, "abandoned"],
  [{ targetScore: 50 }, "abandoned"],
])("a game of length %j is abandoned by a stop before its start, and %s by one after", (length, inPlay) => {
  const statusAfter = (...types) => {
    const session = pureSession("run-for-it", { players: [{ kind: "open" }], ...length });
    expect(session.view()).toMatchObject({
      status: "waiting",
      totalRounds: null,
      targetScore: null,
      ...length,
    });
    for (const type of types) session.send(session.invites[0].token, { type });
    return session.view().status;
  };
  expect([statusAfter("stop"), statusAfter("join", "stop")]).toEqual(["abandoned", inPlay]);
});

test("emptied seats do not count towards the two players that a start needs", () => {
  const session = pureSession("run-for-it", { players: [{}], maxPlayers: 8 });
  const seat = (token) =>
    session.send(session.lobbyToken, { type: "take-seat", tokenHash: hashToken(token) });
  for (const token of ["Ann", "Bob"]) seat(token);
  for (const token of ["Ann", "Bob"]) session.send(token, { type: "leave" });
  expect(session.view().players.map(({ name }) => name === null)).toEqual([false, true, true]);
  expect(session.send(session.token, { type: "start" }).refused).toBe("too-few-players");

  seat("Cy");
  session.send(session.token, { type: "start" });
  expect(session.view().status).toBe("playing");
});
