import { expect, test } from "vitest";
import { faultInRecord } from "../../src/audit/record";
import { countTo, times } from "../support/client";
import { createTable, restart } from "../support/worker";

async function started(more, names = ["Ann", "Bob"]) {
  const host = await createTable(more, names);
  await host.post("start");
  return host;
}

test("a stand-in rolls for whoever is awaited, who keeps the seat", async () => {
  const host = await started();
  const [ann, bob] = host.guests;
  const { text } = await ann.post("stand-in?format=text", { entropy: "anns" });
  expect(text).toMatch(/^Host rolled.*\nA stand-in played for Host\.\n$/s);
  expect((await host.read()).partialRound).toMatchObject({
    standIns: [0],
    proofs: [{ entropy: ["anns", "", ""] }],
  });
  expect((await host.post("roll", { round: 1, entropy: "anns" })).code).toBe("already-moved");

  await ann.post("roll");
  expect((await ann.post("stand-in")).json.lastRound.standIns).toEqual([0, 2]);
  expect((await bob.post("roll", { round: 1 })).code).toBe("already-moved");
  expect((await host.post("roll")).json.partialRound).toMatchObject({ number: 2, standIns: [] });
});

test("in Odd or Even it guesses for all who have not", async () => {
  const host = await started({ game: "odd-or-even" });
  await host.guests[0].post("guess", { guess: "even", entropy: "own" });
  const { text } = await host.post("stand-in?format=text", { round: 1, entropy: "hosts" });
  expect(text).toContain("A stand-in played for Host and Bob.");
  const session = await host.read();
  expect(session.lastRound).toMatchObject({
    standIns: [0, 2],
    guesses: [expect.any(String), "even", expect.any(String)],
    proofs: [{ entropy: ["hosts", "own", "hosts"] }],
  });
  expect((await host.post("stand-in", { round: 1 })).json).toEqual(session);
  expect(faultInRecord({ session, rounds: [session.lastRound] })).toBeNull();
});

test.each([
  ["odd-or-even", ["Ann", "Bob"], ["guess", { guess: "odd" }]],
  ["run-for-it", [..."ABCDEFGH"], ["roll"]],
])("with `seat` it plays for that seat alone in %s, where a round is one turn", async (game, names, move) => {
  const host = await started({ game }, names);
  const { json } = await host.post("stand-in", { round: 1, seat: 1 });
  expect(json.next.waitingFor).toEqual([0, ...countTo(names.length).slice(1)]);
  expect((await host.post("stand-in", { round: 1, seat: 1 })).json).toEqual(json);
  await restart(host.id);
  expect((await host.guests[0].post(...move)).code).toBe("already-moved");
  for (const player of [host, ...host.guests.slice(1)]) await player.post(...move);
  const session = await host.read();
  expect([session.lastRound.standIns, faultInRecord({ session, rounds: [session.lastRound] })]).toEqual([
    [1],
    null,
  ]);
});

test("it is checked as a move is, after a repeat is let through", async () => {
  const host = await createTable({}, ["Ann"]);
  const outcomeOf = async (body) => (await host.post("stand-in", body)).code ?? "ok";
  expect(await outcomeOf({})).toBe("not-started");
  await host.post("start");
  expect(await outcomeOf({ round: 1 })).toBe("invalid-input");
  expect(await outcomeOf({ round: 2, seat: 0 })).toBe("wrong-round");
  expect(await outcomeOf({ round: 1, seat: 1 })).toBe("not-your-turn");
  await host.post("roll");
  await host.post("stop");
  expect(await outcomeOf({ round: 1, seat: 0 })).toBe("ok");
  expect(await outcomeOf({ round: 1, seat: 1 })).toBe("game-over");
});

test("a stand-in and the seat's own move, sent at once, count once between them", async () => {
  const host = await started({ totalRounds: 20 }, ["Ann"]);
  const outcomes = new Set();
  for (const round of countTo(12)) {
    const { version } = (await host.post("roll", { round })).json;
    const own = () => host.guests[0].post("roll", { round });
    const standIn = () => host.post("stand-in", { round, seat: 1 });
    const replies = await Promise.all((round % 2 ? [own, standIn] : [standIn, own]).map((send) => send()));
    const [moved, stoodIn] = round % 2 ? replies : replies.toReversed();
    const session = await host.read();
    expect(session).toMatchObject({ version: version + 1, roundsPlayed: round, partialRound: null });
    expect([stoodIn.status, session.lastRound.standIns]).toEqual([
      200,
      moved.code === "already-moved" ? [1] : [],
    ]);
    outcomes.add(moved.status);
  }
  expect(outcomes).toEqual(new Set([200, 409]));
});

test.each(["run-for-it", "odd-or-even"])(
  "ten stand-ins from different phones count once in %s",
  async (game) => {
    const host = await started({ game }, ["A", "B", "C", "D", "E"]);
    const { version } = await host.read();
    const replies = await times(10, (index) =>
      host.guests[index % 5].post("stand-in", { round: 1, seat: 0, entropy: `phone-${index}` }),
    );
    expect(replies.map(({ status, json }) => [status, json.version])).toEqual(
      Array(10).fill([200, version + 1]),
    );
  },
);

test.each(["run-for-it", "run-for-it-family"])(
  "nine who start %s roll together, however many leave",
  async (game) => {
    const host = await createTable({ game }, [..."ABCDEFGH"]);
    expect(await host.read()).toMatchObject({ maxPlayers: 40, rollsTogether: false });
    expect((await host.post("start")).json).toMatchObject({
      rollsTogether: true,
      next: { waitingFor: [0, ...countTo(8)] },
    });

    const roll = { round: 1, entropy: "unseen" };
    const pending = await host.guests[3].post("roll", roll);
    expect(pending.json).toMatchObject({ partialRound: null, lastRound: null });
    expect(pending.text).not.toContain("unseen");
    expect((await host.guests[3].post("roll", roll)).json).toEqual(pending.json);
    expect((await host.guests[3].post("roll", { round: 1 })).code).toBe("already-moved");
    await host.guests[0].post("roll", { entropy: "dropped" });
    for (const guest of host.guests.slice(0, 2)) await guest.post("leave");

    const session = (await host.post("stand-in", { round: 1 })).json;
    const { rolls, proofs, standIns } = session.lastRound;
    expect(rolls.map(({ seat }) => seat)).toEqual([0, 3, 4, 5, 6, 7, 8]);
    expect([standIns, proofs[0].entropy.join("")]).toEqual([[0, 3, 5, 6, 7, 8], "unseen"]);
    expect(session.next.waitingFor).toHaveLength(7);
    expect(faultInRecord({ session, rounds: [session.lastRound] })).toBeNull();
  },
);

test("eight who start take turns, though nine seats were taken", async () => {
  const host = await createTable({}, [..."ABCDEFGH"]);
  await host.guests[0].post("leave");
  expect((await host.post("start")).json).toMatchObject({ rollsTogether: false, next: { waitingFor: [0] } });
});

test("in a finished game, the text of a repeated stand-in for a seat that had left is the result", async () => {
  const host = await started({ totalRounds: 1 }, ["Ann", "Bob"]);
  await host.guests[0].post("leave");
  for (const seat of [0, 2]) await host.post("stand-in", { round: 1, seat });
  const { status, text } = await host.post("stand-in?format=text", { round: 1, seat: 1 });
  expect([status, text]).toEqual([200, (await host.get("?format=text")).text]);
});
