// The fixture is a data folder that a server of format 1 wrote, with what that server answered.
// It is never written again: a later format gets a fixture of its own, and must still open this one.

import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import stored from "../fixtures/format-1/answers.json";
import { newFolder, startServer } from "../support/server";

const data = newFolder();
cpSync("test/fixtures/format-1/data", data, { recursive: true });
const server = await startServer({ data });

test.each(stored)(
  "$session.game, $session.status, opens whole and plays on",
  async ({ session, rounds, tokens, pending }) => {
    let game = server.handle(session.id, tokens[0]);
    expect(await game.read()).toMatchObject(session);
    expect((await game.get("/rounds")).json.rounds).toMatchObject(rounds);

    if (session.status === "waiting") await game.as(tokens[1]).post("join");
    if (session.status === "finished" || session.status === "abandoned") {
      game = server.handle((await game.post("rematch")).json.id, tokens[0]);
      if (session.rematchId) expect(game.id).toBe(session.rematchId);
    }

    const { next, players } = await game.read();
    for (const seat of next.waitingFor)
      await game.as(tokens[seat]).post(next.move, next.move === "guess" ? { guess: "odd" } : {});
    const { lastRound } = await game.read();
    expect(lastRound).toMatchObject({ number: next.round, proof: { commitment: next.commitment } });
    expect(lastRound.scores).toEqual(players.map(({ seat, score }) => score + lastRound.points[seat]));
    if (pending)
      expect({ guess: lastRound.guesses[0], entropy: lastRound.proof.entropy[0] }).toEqual(pending);
  },
);
