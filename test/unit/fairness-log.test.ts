import { expect, test } from "vitest";
import { faultAgainstLog, levelOf } from "../../src/audit/fairness-log";
import { faultInProofs } from "../../src/audit/proofs";
import { turnsOf } from "../../src/session/turn";
import { playedOut, pureSession } from "../support/pure";

function firstRound(opponent, entropies, salt = "") {
  const session = pureSession("odd-or-even", { opponent }, salt);
  const { commitment } = session.view().next;
  for (const [seat, entropy] of entropies.entries())
    session.send(session.token, { type: "guess", guess: "odd", seat, entropy });
  const { lastRound: round, players } = session.view();
  const notes = (...sent) => ({ "1.0": { commitment, sent } });
  return { round, players, notes, level: (given) => levelOf(round, turnsOf(round)[0], given) };
}

const ours = { seat: 0, entropy: "ours", isAccepted: true };

test("the level says how much this browser saw", () => {
  const alone = firstRound("computer", ["ours"]);
  expect([alone.notes(ours), alone.notes(), {}].map(alone.level)).toEqual([
    "verified",
    "committed",
    "unwitnessed",
  ]);
  const two = firstRound("human", ["ours", "theirs"]);
  expect([two.notes(ours), two.notes(ours, { seat: 1, entropy: "theirs" })].map(two.level)).toEqual([
    "shared",
    "verified",
  ]);
});

test("another move in place of ours is no fault, unless ours was accepted", () => {
  const { round, players, notes, level } = firstRound("computer", ["another-device"]);
  const unanswered = notes({ seat: 0, entropy: "ours" });
  expect([level(unanswered), faultAgainstLog(round, players, unanswered)]).toEqual(["elsewhere", null]);
  expect(faultAgainstLog(round, players, notes(ours))).toMatch(/does not hold the move/);
});

test("a turn with a stand-in is never verified, and one in place of an accepted move is a fault", () => {
  const session = pureSession("odd-or-even", { hosts: "everybody", players: [{}, {}] });
  const { commitment } = session.send(session.token, { type: "start" }).state.progress.next;
  session.send(session.token, { type: "guess", guess: "odd", seat: 0, entropy: "ours" });
  session.send(session.token, { type: "stand-in" });
  const { lastRound: round, players } = session.view();
  const judged = (...sent) => {
    const log = { "1.0": { commitment, sent } };
    return faultAgainstLog(round, players, log) ?? levelOf(round, turnsOf(round)[0], log);
  };
  expect(judged(ours)).toBe("shared");
  expect(judged({ seat: 1, entropy: "too-late" })).toBe("committed");
  expect(judged({ seat: 1, entropy: "", isAccepted: true })).toMatch(/does not hold the move/);
});

test("a pending guess may be missing only for a seat that was left", () => {
  const { round, players, notes } = firstRound("human", ["", "theirs"]);
  const without = { ...round, guesses: [null, "odd"] };
  expect(faultAgainstLog(without, players, notes(ours))).toMatch(/does not hold the move/);
  expect(
    faultAgainstLog(without, players.with(0, { ...players[0], left: "removed" }), notes(ours)),
  ).toBeNull();
});

test("each way to cheat fails the check", () => {
  const { round, players, notes } = firstRound("computer", ["ours"]);
  const reason = (forged) =>
    faultInProofs(forged, players, ["odd", "even"], true) ??
    faultAgainstLog(forged, players, notes(ours), { ours: "odd" });
  const flipped = (seat) => round.guesses.with(seat, round.guesses[seat] === "odd" ? "even" : "odd");
  const withProof = (changes) => ({ ...round, proofs: [{ ...round.proofs[0], ...changes }] });

  expect(reason(round)).toBeNull();
  expect(reason(withProof({ seed: "0".repeat(64) }))).toMatch(/seed does not match/);
  expect(reason(withProof({ rollCount: 0 }))).toMatch(/do not cover the rolls/);
  expect(reason({ ...round, rolls: [{ dice: round.rolls[0].dice.map((die) => (die % 6) + 1) }] })).toMatch(
    /dice do not follow/,
  );
  expect(reason(firstRound("computer", ["ours"], "another seed").round)).toMatch(/not the one shown before/);
  expect(reason(firstRound("human", ["ours", "chosen-by-the-server"]).round)).toMatch(/no person sent/);
  expect(reason({ ...round, guesses: flipped(1) })).toMatch(/computer's guess/);
  expect(reason({ ...round, guesses: flipped(0) })).toMatch(/does not hold the move/);
});

test("a server cannot say whose dice are whose, or leave a turn out", () => {
  const duel = playedOut("dice-duel", { totalRounds: 1 }).view();
  const swapped = {
    ...duel.lastRound,
    rolls: duel.lastRound.rolls.map((roll) => ({ ...roll, seat: 1 - roll.seat })),
  };
  expect(faultInProofs(swapped, duel.players, [], true)).toMatch(/out of turn/);

  const { lastRound: round, players } = playedOut("run-for-it", {
    players: [{}, {}, {}],
    totalRounds: 1,
  }).view();
  const without = (seat) => ({
    ...round,
    rolls: round.rolls.toSpliced(seat, 1),
    proofs: round.proofs.toSpliced(seat, 1),
  });
  const faults = (seat) =>
    [true, false].map((isComplete) => faultInProofs(without(seat), players, [], isComplete));
  expect([faults(1), faults(2)]).toEqual([
    Array(2).fill("A player's turn is missing."),
    ["A player's turn is missing.", null],
  ]);
  expect(faultInProofs(without(1), players.with(1, { ...players[1], left: "quit" }), [], true)).toBeNull();
});
