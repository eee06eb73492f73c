import { expect, test } from "vitest";
import { FAMILY, times } from "../support/client";
import { startServer } from "../support/server";

test("after SIGKILL in mid-play, every answered move, a round's first turns and a pending guess are unchanged", async () => {
  const first = await startServer();
  const host = await first.createJoined();
  const pending = (await host.post("guess", { guess: "even", round: 1, entropy: "before-the-crash" })).json;

  const family = await first.create(FAMILY);
  await family.post("roll");
  const inMidRound = (await family.post("roll")).json;

  const games = await times(12, async () => ({
    ...(await first.create({ game: "dice-duel" })),
    answered: [],
  }));
  const playing = games.map(async (game) => {
    for (let round = 1; round < 200; round++) {
      const reply = await game.post("roll", { round }).catch(() => null);
      if (!reply) return "cut off";
      game.answered.push(reply.json.lastRound);
      if (games.every(({ answered }) => answered.length >= 10)) void first.killGroup();
    }
  });
  expect(await Promise.all(playing)).toEqual(games.map(() => "cut off"));
  await first.exitCode;

  await startServer(first);
  for (const game of games) {
    // The move that was in flight may or may not have counted. Sent again, it has counted once.
    const round = game.answered.length + 1;
    expect((await game.post("roll", { round })).json.roundsPlayed).toBe(round);
    expect((await game.get("/rounds?limit=200")).json.rounds.slice(0, -1)).toEqual(game.answered);
  }
  expect(await family.read()).toEqual(inMidRound);
  expect((await family.post("roll")).json.partialRound.proofs).toMatchObject([
    ...inMidRound.partialRound.proofs,
    { commitment: inMidRound.next.commitment },
  ]);
  expect(await host.read()).toEqual(pending);
  expect((await host.guest.post("guess", { guess: "odd" })).json.lastRound).toMatchObject({
    guesses: ["even", "odd"],
    proofs: [{ commitment: pending.next.commitment, entropy: ["before-the-crash", ""] }],
  });
});
