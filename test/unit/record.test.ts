import { expect, test } from "vitest";
import { faultInRecord, recordSchema } from "../../src/audit/record";
import { hashToken } from "../../src/session/access";
import { moveNext, playedOut, pureSession } from "../support/pure";

const players = [{}, { kind: "computer" }, {}];
const finished = () => playedOut("run-for-it-family", { players, totalRounds: 4 }, "a").record();
const guessed = () => playedOut("odd-or-even", { players }, "a").record();
function inMidRound() {
  const session = pureSession("run-for-it", { players });
  for (const _ of [1, 2, 3]) moveNext(session);
  return session.record();
}

function stoodIn(game, count) {
  const players = Array(count).fill({});
  const session = pureSession(game, { hosts: "creator", players, totalRounds: 2 });
  session.send(session.token, { type: "start" });
  moveNext(session);
  while (session.view().next) session.send(session.token, { type: "stand-in", entropy: "host" });
  return session.record();
}
const inTurn = () => stoodIn("run-for-it", 3);
const together = () => stoodIn("run-for-it", 9);
const guessedFor = () => stoodIn("odd-or-even", 3);

/** Whoever is behind leaves a duel in its second round. */
function endedEarly() {
  const session = pureSession("dice-duel", { hosts: "everybody" }, "early");
  session.send(session.code, { type: "take-seat", tokenHash: hashToken("guest") });
  for (const token of [session.token, "guest", session.token]) session.send(token, { type: "roll" });
  session.send(session.view().leaders[0] === 0 ? "guest" : session.token, { type: "leave" });
  return session.record();
}

function leftAfterTheEnd() {
  const session = pureSession("odd-or-even", { hosts: "creator", players: [{}, {}], totalRounds: 1 });
  for (const command of [
    { type: "start" },
    { type: "stand-in" },
    { type: "leave", player: 1 },
    { type: "leave", player: 2 },
  ])
    session.send(session.token, command);
  return session.record();
}

/** Of three who are level, the first leaves, and the others finish. */
function withSomebodyOut() {
  const session = pureSession("odd-or-even", { hosts: "creator", players: [{}, {}, {}], totalRounds: 2 });
  session.send(session.token, { type: "start" });
  for (const _ of [1, 2, 3]) moveNext(session);
  session.send(session.token, { type: "leave", player: 1 });
  while (session.view().next) moveNext(session);
  return session.record();
}

test("a game that an earlier release saved as abandoned has no winners, and may not be given one", () => {
  const { session, rounds } = endedEarly();
  const { hasResult: _, ...older } = session;
  const faultWith = (winners) =>
    faultInRecord(recordSchema.parse({ session: { ...older, winners }, rounds }));
  expect([faultWith([]), faultWith(session.winners)]).toEqual([
    null,
    expect.stringMatching(/^The winners are/),
  ]);
});

const other = (die) => (die % 6) + 1;

test.each([
  finished,
  guessed,
  inMidRound,
  inTurn,
  together,
  guessedFor,
  endedEarly,
  leftAfterTheEnd,
  withSomebodyOut,
])("a true record holds", (make) => {
  expect(faultInRecord(recordSchema.parse(JSON.parse(JSON.stringify(make()))))).toBeNull();
});

test.each([finished, inMidRound])("a record that an older release saved holds", (make) => {
  const added = [
    "hosts",
    "rollsTogether",
    "previousId",
    "wins",
    "standIns",
    "standings",
    "hasResult",
    "isOut",
    "droppedRound",
  ];
  const saved = JSON.stringify(make(), (key, value) => (added.includes(key) ? undefined : value));
  expect(faultInRecord(recordSchema.parse(JSON.parse(saved)))).toBeNull();
});

test.each([
  [
    "a stand-in's guess",
    guessedFor,
    (r) => r.rounds[0].guesses.fill(r.rounds[0].guesses[2] === "odd" ? "even" : "odd", 2),
    /^Round 1: A stand-in's guess/,
  ],
  ["who was stood in for", inTurn, (r) => r.rounds[0].standIns.push(5), /^Round 1: The stand-ins are not/],
  ["who won an early end", endedEarly, (r) => r.session.winners.pop(), /^The winners are/],
  [
    "the result of a game in play",
    inMidRound,
    (r) => Object.assign(r.session, { hasResult: true }),
    /has a result/,
  ],
  [
    "who wins beside somebody who is out",
    withSomebodyOut,
    (r) => r.session.winners.unshift(0),
    /^The winners are/,
  ],
  ["who is out", finished, (r) => Object.assign(r.session.players[0], { isOut: true }), /have not left/],
  [
    "a duel's winner, to call them out",
    endedEarly,
    (r) => Object.assign(r.session.players[r.session.winners[0]], { left: "removed", isOut: true }),
    /could not have gone on/,
  ],
  ...[inTurn, guessedFor].map((make) => [
    "the last player to move, to call them out",
    make,
    (r) => Object.assign(r.session.players[2], { left: "removed", isOut: true }),
    /finished with their move/,
  ]),
  ["the dropped round", endedEarly, (r) => r.session.droppedRound++, /^The dropped round/],
  ["the hosts", inTurn, (r) => Object.assign(r.session, { hosts: null }), /has no hosts/],
  ["taking turns", inTurn, (r) => Object.assign(r.session, { rollsTogether: true }), /rolls together/],
  ["rolling together", together, (r) => Object.assign(r.session, { rollsTogether: false }), /rolls together/],
  [
    "whose dice are whose",
    together,
    (r) => r.rounds[0].rolls.forEach((roll) => void Object.assign(roll, { seat: 8 - roll.seat })),
    /^Round 1: /,
  ],
  [
    "a die",
    finished,
    (r) => r.rounds[1].rolls[2].dice.fill(other(r.rounds[1].rolls[2].dice[0]), 0, 1),
    /^Round 2: The dice do not follow/,
  ],
  [
    "a seed",
    finished,
    (r) => Object.assign(r.rounds[2].proofs[1], { seed: "0".repeat(64) }),
    /^Round 3: The seed does not match/,
  ],
  ["a roll's points", finished, (r) => r.rounds[0].rolls[0].points++, /^Round 1: A roll is not scored/],
  ["a round's points", finished, (r) => r.rounds[1].points[0]++, /^Round 2: The points are/],
  ["a round's total", finished, (r) => r.rounds[1].scores[2]++, /^Round 2: The totals are/],
  ["a player's total", finished, (r) => r.session.players[1].score++, /^Seat 1 has a score/],
  ["the winner", finished, (r) => r.session.winners.fill((r.session.winners[0] + 1) % 3), /^The winners are/],
  ["the leader", inMidRound, (r) => r.session.leaders.push(7), /^The leaders are/],
  ["a missing round", finished, (r) => r.rounds.splice(1, 1), /^Round 2 is missing/],
  ["a missing last round", finished, (r) => r.rounds.pop(), /^Round 4 is missing/],
  [
    "a missing turn",
    finished,
    (r) => [r.rounds[0].rolls.pop(), r.rounds[0].proofs.pop()],
    /^Round 1: A player's turn is missing/,
  ],
  [
    "the last round",
    finished,
    (r) => Object.assign(r.session, { lastRound: r.rounds[0] }),
    /last round is not the record's/,
  ],
  ["a longer length", finished, (r) => r.session.totalRounds++, /finished before its last round/],
  ["a shorter length", finished, (r) => r.session.totalRounds--, /^Round 4: It was played after/],
  [
    "the status",
    finished,
    (r) => Object.assign(r.session, { status: "abandoned", winners: [] }),
    /abandoned, though/,
  ],
  [
    "the length, so as to stop while ahead",
    inMidRound,
    (r) =>
      Object.assign(r.session, {
        totalRounds: null,
        status: "finished",
        winners: r.session.leaders,
        next: null,
      }),
    /has no length or target/,
  ],
  [
    "the status, in mid-round",
    inMidRound,
    (r) => Object.assign(r.session, { status: "finished", winners: r.session.leaders, next: null }),
    /in the middle of a round/,
  ],
  [
    "the start",
    inMidRound,
    (r) => Object.assign(r.session, { status: "waiting", next: null }),
    /waiting, though/,
  ],
  ["the coming round", inMidRound, (r) => r.session.next.round++, /^The coming turn/],
  [
    "a round played twice",
    finished,
    (r) => r.rounds.fill({ ...r.rounds[0], number: 2 }, 1, 2),
    /^Round 2: A seed is used twice/,
  ],
  [
    "a computer's guess",
    guessed,
    (r) => r.rounds[0].guesses.fill(r.rounds[0].guesses[1] === "odd" ? "even" : "odd", 1, 2),
    /^Round 1: A computer's guess/,
  ],
  ["a person's guess", guessed, (r) => r.rounds[0].guesses.fill("odd", 0, 1), /^Round 1: The points are/],
  [
    "a partial round's die",
    inMidRound,
    (r) => r.session.partialRound.rolls[0].dice.fill(other(r.session.partialRound.rolls[0].dice[0]), 0, 1),
    /^Round 2: The dice/,
  ],
  [
    "what was witnessed",
    finished,
    (r) => Object.assign(r, { witnessed: { "3.1": { commitment: "0".repeat(64), sent: [] } } }),
    /^Round 3: The commitment is not/,
  ],
  [
    "the winner's name",
    finished,
    (r) => Object.assign(r.session.players[r.session.winners[0]], { name: null }),
    /has no name/,
  ],
  [
    "who has left",
    finished,
    (r) => Object.assign(r.session.players[2], { left: "quit" }),
    /there is no lobby/,
  ],
  [
    "the end, against what was witnessed",
    finished,
    (r) =>
      Object.assign(r, {
        witnessed: { "5.0": { commitment: "", sent: [{ seat: 0, entropy: "a", isAccepted: true }] } },
      }),
    /^Round 5 is missing, though/,
  ],
])("a change to %s is named", (_, make, change, fault) => {
  const record = JSON.parse(JSON.stringify(make()));
  change(record);
  expect(faultInRecord(record)).toMatch(fault);
});
