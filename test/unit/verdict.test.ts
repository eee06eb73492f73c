import { expect, test } from "vitest";
import { judge } from "../../src/web/client/verdict";
import { pureSession } from "../support/pure";

function firstRound(opponent, entropies, salt = "") {
  const session = pureSession("odd-or-even", { opponent }, salt);
  const { commitment } = session.view().next;
  for (const [seat, entropy] of entropies.entries())
    session.send(session.token, { type: "guess", guess: "odd", seat, entropy });
  const note = (sent) => ({ commitment, sent });
  return { round: session.rounds[0], players: session.view().players, note };
}

const ours = { entropy: "ours", isAccepted: true };

test("the level says how much this browser saw", () => {
  const alone = firstRound("computer", ["ours"]);
  expect(judge(alone.round, alone.players, alone.note({ 0: ours })).level).toBe("verified");
  expect(judge(alone.round, alone.players, alone.note({})).level).toBe("committed");
  expect(judge(alone.round, alone.players, undefined).level).toBe("unwitnessed");

  const two = firstRound("human", ["ours", "theirs"]);
  expect(judge(two.round, two.players, two.note({ 0: ours })).level).toBe("shared");
  expect(judge(two.round, two.players, two.note({ 0: ours, 1: { entropy: "theirs" } })).level).toBe(
    "verified",
  );
});

test("another move in place of ours is a warning, and a failure once ours was accepted", () => {
  const { round, players, note } = firstRound("computer", ["another-device"]);
  expect(judge(round, players, note({ 0: { entropy: "ours" } })).level).toBe("replaced");
  expect(judge(round, players, note({ 0: ours })).reason).toMatch(/does not hold the move/);
});

test("each way to cheat fails the check", () => {
  const { round, players, note } = firstRound("computer", ["ours"]);
  const reason = (forged) => judge(forged, players, note({ 0: ours }), { 0: "odd" }).reason;
  const flipped = (seat) => round.guesses.with(seat, round.guesses[seat] === "odd" ? "even" : "odd");

  expect(reason({ ...round, proof: { ...round.proof, seed: "0".repeat(64) } })).toMatch(
    /seed does not match/,
  );
  expect(reason({ ...round, rolls: [{ dice: round.rolls[0].dice.map((die) => (die % 6) + 1) }] })).toMatch(
    /dice do not follow/,
  );
  expect(reason(firstRound("computer", ["ours"], "another seed").round)).toMatch(/not the one shown before/);
  expect(reason(firstRound("human", ["ours", "chosen-by-the-server"]).round)).toMatch(/no person sent/);
  expect(reason({ ...round, guesses: flipped(1) })).toMatch(/computer's guess/);
  expect(reason({ ...round, guesses: flipped(0) })).toMatch(/does not hold the move/);
});
