import { expect, test, vi } from "vitest";
import { ONE_DEVICE } from "../support/client";
import { clientThrough, clientWith, create, inside, restart } from "../support/worker";

const logged = vi.spyOn(console, "error").mockImplementation(() => {});

/** The object does its work, and the first `count` answers are lost on the way back. */
function losingAnswers(count, flags = { retryable: true }) {
  const calls = [];
  const client = clientThrough(async (method, proceed) => {
    const answer = await proceed();
    if (calls.push(method) <= count) throw Object.assign(new Error("Network connection lost."), flags);
    return answer;
  });
  return { ...client, calls };
}

test("a move that names its round is retried, and counts once", async () => {
  const game = await create({ game: "dice-duel" });
  const flaky = losingAnswers(2);
  expect((await flaky.handle(game.id, game.token).post("roll", { round: 1 })).json).toMatchObject({
    roundsPlayed: 1,
    version: 2,
  });
  expect(flaky.calls).toHaveLength(3);
});

test("a retried creation makes one session, which its token plays", async () => {
  const flaky = losingAnswers(1);
  const game = await flaky.create({ game: "dice-duel" });
  expect((await game.post("roll")).json.roundsPlayed).toBe(1);
  expect(flaky.calls).toEqual(["create", "create", "apply"]);
});

test.each([
  ["a move without its round", {}, { retryable: true }, 1],
  ["an overloaded object", { round: 1 }, { retryable: true, overloaded: true }, 1],
  ["an error that is not marked retryable", { round: 1 }, {}, 1],
  ["a failure that lasts", { round: 1 }, { retryable: true }, 3],
])("%s ends in 503", async (_, move, flags, attempts) => {
  const game = await create({ game: "dice-duel" });
  const flaky = losingAnswers(99, flags);
  const { status, code, headers } = await flaky.handle(game.id, game.token).post("roll", move);
  expect([status, code, headers.get("retry-after"), flaky.calls.length]).toEqual([
    503,
    "unavailable",
    "2",
    attempts,
  ]);
  expect((await game.read()).roundsPlayed).toBe(1);
});

test("an unexpected error is logged without what it quotes, and its reply has no trace of it", async () => {
  const secret = "5e".repeat(16);
  const REQUEST_LIMIT = {
    limit: () => Promise.reject(new TypeError(`No use for ${secret} in "Jill\n    at Jill"`)),
  };
  const { json, text } = await clientWith({ REQUEST_LIMIT }).call("GET", "/games", { token: secret });
  expect(json).toMatchObject({ status: 500, code: "internal" });
  expect(text).not.toMatch(/TypeError|\.ts/);

  const log = JSON.stringify(logged.mock.calls);
  expect(log).toMatch(/TypeError.*No use for.*failures\.test/);
  expect(log).not.toMatch(new RegExp(`${secret}|Jill`));
});

test("an object that lost its memory carries on, with the pending guess", async () => {
  const game = await create(ONE_DEVICE);
  const { json } = await game.post("guess", { seat: 0, guess: "even", entropy: "kept" });
  await restart(game.id);
  expect(await game.read()).toEqual(json);
  const { lastRound } = (await game.post("guess", { seat: 1, guess: "odd" })).json;
  expect(lastRound).toMatchObject({
    guesses: ["even", "odd"],
    proof: { commitment: json.next.commitment, entropy: ["kept", ""] },
  });
});

test("a session of a newer format is unavailable, and left as it is", async () => {
  const game = await create({ game: "dice-duel" });
  const setFormat = (format) =>
    inside(game.id, (_, { storage }) => void storage.sql.exec("UPDATE meta SET format = ?", format));
  await setFormat(2);
  await restart(game.id);
  for (const reply of [await game.get(), await game.post("roll"), await game.remove()])
    expect(reply.code).toBe("unavailable");
  await setFormat(1);
  expect(await game.read()).toEqual(game.created.session);
});
