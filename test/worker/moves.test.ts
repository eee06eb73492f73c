import { describe, expect, test } from "vitest";
import { faultInProofs } from "../../src/audit/proofs";
import { COMPUTERS, countTo, ONE_DEVICE, times } from "../support/client";
import { call, create, createJoined, createLobby, handle } from "../support/worker";

test("a round's proof opens the commitment shown before it, with the entropy sent", async () => {
  const game = await create({ game: "dice-duel" });
  const { lastRound, next, players } = (await game.post("roll", { entropy: "my-lucky-word" })).json;
  expect(lastRound.proofs[0]).toMatchObject({
    commitment: game.created.session.next.commitment,
    entropy: ["my-lucky-word", ""],
  });
  expect(lastRound.proofs).toEqual([{ ...lastRound.proofs[0], rollCount: 2 }]);
  expect(faultInProofs(lastRound, players, [], true)).toBeNull();
  expect(next.commitment).not.toBe(lastRound.proofs[0].commitment);
});

describe("at the same moment", () => {
  test("20 copies of one move make one round", async () => {
    const game = await create({ game: "dice-duel" });
    const replies = await times(20, () => game.post("roll", { round: 1, entropy: "once" }));
    expect(new Set(replies.map(({ status, text }) => status + text)).size).toBe(1);
    expect(await game.read()).toMatchObject({ roundsPlayed: 1, version: 2 });
  });

  test("50 different rolls make 50 rounds, with no gap", async () => {
    const game = await create({ game: "run-for-it" });
    await times(50, (index) => game.post("roll", { entropy: `roll-${index}` }));
    const { rounds } = (await game.get("/rounds")).json;
    expect(rounds.map((round) => round.number)).toEqual(countTo(50));
    expect(new Set(rounds.map((round) => round.proofs[0].entropy[0])).size).toBe(50);
    expect((await game.read()).players[0].score).toBe(
      rounds.reduce((sum, round) => sum + round.points[0], 0),
    );
  });

  test("two guesses both count, and the round resolves once", async () => {
    const host = await createJoined();
    for (const round of countTo(5)) {
      const replies = await Promise.all([
        host.post("guess", { guess: "odd", round }),
        host.guest.post("guess", { guess: "even", round }),
      ]);
      expect(replies.map(({ json }) => json.roundsPlayed).sort()).toEqual([round - 1, round]);
    }
    expect((await host.get("/rounds")).json.rounds.map((round) => round.guesses)).toEqual(
      Array(5).fill(["odd", "even"]),
    );
  });
});

describe("sent again", () => {
  test("the same move changes nothing: pending, played, or after the end", async () => {
    const game = await create({ ...ONE_DEVICE, totalRounds: 2 });
    const first = { seat: 0, round: 1, guess: "odd", entropy: "a" };
    for (const move of [
      first,
      { seat: 1, guess: "odd" },
      { seat: 0, guess: "even" },
      { seat: 1, guess: "even" },
    ]) {
      const { json } = await game.post("guess", move);
      expect((await game.post("guess", first)).json).toEqual(json);
      expect((await game.post("guess", { ...first, guess: "even" })).code).toBe("already-moved");
      expect((await game.post("guess", { ...first, entropy: "b" })).code).toBe("already-moved");
    }
    expect(await game.read()).toMatchObject({ status: "finished", version: 5 });
  });

  test("a future round is refused, and the current one is named", async () => {
    const game = await create({ game: "dice-duel" });
    const { json } = await game.post("roll", { round: 2 });
    expect(json).toMatchObject({
      status: 409,
      code: "wrong-round",
      detail: expect.stringContaining("round 1"),
    });
    expect(await game.read()).toEqual(game.created.session);
  });
});

describe("tokens", () => {
  test("no token, the session's id and another session's token are each refused", async () => {
    const [game, other] = await times(2, () => create({ game: "dice-duel" }));
    for (const token of [undefined, game.id, other.token]) {
      const stranger = game.as(token);
      const replies = await Promise.all([
        ...["roll", "stop", "leave", "rematch"].map((action) => stranger.post(action)),
        stranger.remove(),
        call("GET", `${game.path}/seats`, { token }),
      ]);
      for (const { status, headers } of replies)
        expect([status, headers.get("www-authenticate")]).toEqual([401, 'Bearer realm="dicecup"']);
    }
    expect(await game.read()).toEqual(game.created.session);
  });

  test("a token moves only its own seats, and names one where it holds two", async () => {
    const host = await createJoined();
    expect((await host.post("guess", { guess: "odd", seat: 1 })).code).toBe("forbidden");
    expect((await (await create(COMPUTERS)).post("guess", { guess: "odd" })).code).toBe("forbidden");
    expect((await (await create(ONE_DEVICE)).post("guess", { guess: "odd" })).json.errors).toMatchObject([
      { pointer: "/seat" },
    ]);
  });
});

test("a move with many faults is refused for the first, in the documented order", async () => {
  const host = await createLobby({ game: "odd-or-even" }, ["Jill"]);
  const game = { ...host, guest: host.guests[0] };
  const nowhere = handle("made-up");
  const move = { seat: 1, round: 9 };
  expect((await nowhere.post("roll", { round: 0 })).code).toBe("invalid-input");
  expect((await nowhere.post("roll", move)).code).toBe("not-found");
  expect((await game.as(undefined).post("roll", move)).code).toBe("unauthorized");
  expect((await game.post("roll", move)).code).toBe("forbidden");
  expect((await game.guest.post("roll", move)).code).toBe("wrong-move");
  expect((await game.guest.post("guess", { ...move, guess: "odd" })).code).toBe("not-started");
  await game.post("stop");
  expect((await game.guest.post("guess", { ...move, guess: "odd" })).code).toBe("game-over");
});
