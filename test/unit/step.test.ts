import fc from "fast-check";
import { expect, test } from "vitest";
import { diceFrom } from "../../src/fairness/dice";
import { commitmentTo } from "../../src/fairness/seed";
import { gameById } from "../../src/games/registry";
import { isRefusal } from "../../src/session/refusal";
import { pureSession } from "../support/pure";

const kinds = fc.constantFrom("human", "human", "computer", "open");
const tables = fc.record({
  game: fc.constantFrom("dice-duel", "run-for-it", "odd-or-even", "odd-or-even"),
  players: fc.array(fc.record({ kind: kinds }), { minLength: 2, maxLength: 2 }),
  totalRounds: fc.option(fc.integer({ min: 1, max: 6 })),
  salt: fc.string(),
});

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([value, weight]) => Array(weight).fill(value)));
const intents = fc.record({
  type: weighted({ move: 24, join: 5, wrongMove: 1, stop: 1 }),
  sender: fc.nat(9),
  seat: fc.constantFrom(null, 0, 0, 1, 1, 2),
  roundsAhead: fc.constantFrom(null, 0, 0, 0, -1, -2, 1),
  guess: fc.constantFrom("odd", "even"),
  entropy: fc.constantFrom("", "a", "b"),
});

function commandFor(session, { type, sender, seat, roundsAhead, guess, entropy }) {
  const tokens = [session.token, ...session.invites.map((invite) => invite.token)];
  const token = sender < 8 ? tokens[sender % tokens.length] : [null, "a stranger's"][sender - 8];
  if (type === "join" || type === "stop") return [token, { type }];
  const isGuess = (gameById(session.table.game).move === "guess") === (type === "move");
  const round = roundsAhead === null ? null : Math.max(1, session.rounds.length + 1 + roundsAhead);
  return [token, { type: isGuess ? "guess" : "roll", guess: isGuess ? guess : null, seat, round, entropy }];
}

function expectRoundsToReplay(session) {
  const { game, players } = session.view();
  let totals = players.map(() => 0);
  for (const [index, { number, scores, proof, ...play }] of session.rounds.entries()) {
    const given = players.map(({ kind, seat }) => (kind === "human" ? (play.guesses?.[seat] ?? null) : null));
    expect(gameById(game).play(diceFrom(proof.seed, proof.entropy), given)).toEqual(play);
    expect(commitmentTo(proof.seed)).toBe(proof.commitment);
    totals = totals.map((total, seat) => total + play.points[seat]);
    expect([number, scores]).toEqual([index + 1, totals]);
  }
  expect(players.map((player) => player.score)).toEqual(totals);
}

test("any sequence of commands keeps a session's promises", () => {
  const seen = new Set();
  const property = fc.property(
    tables,
    fc.array(intents, { maxLength: 40, size: "max" }),
    (table, sequence) => {
      const players = table.game === "odd-or-even" ? table.players : [];
      const session = pureSession(table.game, { ...table, players }, table.salt);
      const counted = [];

      for (const intent of sequence) {
        const [token, command] = commandFor(session, intent);
        const [state, copy, view] = [session.state, structuredClone(session.state), session.view()];
        const result = session.send(token, command);
        expect(state, "the step changed its argument").toEqual(copy);
        seen.add(result.refused ?? session.view().status);
        if (isRefusal(result) || result.state === state) continue;

        expect(session.view().version).toBe(view.version + 1);
        if (result.played.length > 0) expect(result.played[0].proof.commitment).toBe(view.next.commitment);
        if (session.state.progress.next)
          expect(JSON.stringify(session.view())).not.toContain(session.state.progress.next.seed);
        if (intent.type !== "move") continue;
        counted.push([token, { ...command, round: view.next.round }]);
        expect(session.send(...counted.at(-1))).toEqual({ state: result.state, played: [] });
      }

      const { state } = session;
      for (const move of counted.filter(([, { round }]) => round <= session.rounds.length)) {
        expect(session.send(...move).state).toBe(state);
      }
      expectRoundsToReplay(session);
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: 400 });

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
  ];
  expect([...seen].sort()).toEqual([...statuses, ...refusals].sort());
});

test("a session of no fixed length finishes at round 10,000", () => {
  const session = pureSession("run-for-it");
  for (let round = 1; round < 10_000; round++) session.send(session.token, { type: "roll" });
  expect(session.view().status).toBe("playing");
  session.send(session.token, { type: "roll" });
  expect(session.view()).toMatchObject({
    status: "finished",
    roundsPlayed: 10_000,
    winners: [0],
    stoppedBy: null,
  });
  expect(session.send(session.token, { type: "roll" }).refused).toBe("game-over");
});
