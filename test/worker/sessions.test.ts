import { describe, expect, test } from "vitest";
import { COMPUTERS, countTo, ONE_DEVICE } from "../support/client";
import { call, create, createJoined, handle, inside, NOTHING, ORIGIN, storedIn } from "../support/worker";

describe("creating", () => {
  test("gives the whole session, its token and where to find it", async () => {
    const { status, headers, json } = await call("POST", "/sessions", {
      body: { game: "dice-duel", players: ["Jack"] },
    });
    const { id, createdAt } = json.session;
    const self = `${ORIGIN}/api/v1/sessions/${id}`;
    expect([status, headers.get("location"), headers.get("cache-control")]).toEqual([201, self, "no-store"]);
    expect(json).toEqual({
      token: expect.stringMatching(/^[0-9a-f]{32}$/),
      yourSeats: [0],
      yourIds: [1],
      lobby: null,
      session: {
        id,
        game: "dice-duel",
        status: "playing",
        version: 1,
        players: [
          { seat: 0, id: 1, name: "Jack", kind: "human", score: 0, left: null, isOut: false, wins: 0 },
          {
            seat: 1,
            id: 2,
            name: "The computer",
            kind: "computer",
            score: 0,
            left: null,
            isOut: false,
            wins: 0,
          },
        ],
        bench: [],
        standings: [],
        hasResult: false,
        roundsPlayed: 0,
        totalRounds: null,
        targetScore: null,
        maxPlayers: null,
        partialRound: null,
        droppedRound: null,
        leaders: [0, 1],
        winners: [],
        stoppedBy: null,
        next: {
          round: 1,
          move: "roll",
          waitingFor: [0],
          commitment: expect.stringMatching(/^[0-9a-f]{64}$/),
        },
        lastRound: null,
        rematchId: null,
        hosts: null,
        rollsTogether: false,
        previousId: null,
        createdAt,
        expiresAt: new Date(Date.parse(createdAt) + 30 * 86_400_000).toISOString(),
        links: {
          self,
          rounds: `${self}/rounds`,
          live: `ws://dice.test/api/v1/sessions/${id}/live`,
          page: `${ORIGIN}/s/${id}`,
        },
      },
    });
    expect(await handle(id).read()).toEqual(json.session);
  });

  test.each([
    [{ game: "run-for-it" }, "human Player 1", [0]],
    [{ game: "dice-duel", players: ["Ann", "Ben"] }, "human Ann, human Ben", [0, 1]],
    [{ game: "dice-duel", players: ["Jack", "Hal"], opponent: "computer" }, "human Jack, computer Hal", [0]],
    [{ game: "odd-or-even", players: [] }, "human Player 1, computer The computer", [0]],
    [{ game: "odd-or-even", opponent: "human" }, "human Player 1, human Player 2", [0, 1]],
    [{ game: "dice-duel", opponent: "human" }, "human Player 1, human Player 2", [0, 1]],
    [
      { game: "dice-duel", players: ["Jack", { name: "Jill", kind: "human" }] },
      "human Jack, human Jill",
      [0, 1],
    ],
    [{ game: "run-for-it", opponent: "computer" }, "human Player 1, computer The computer", [0]],
    [
      { game: "run-for-it", players: ["A", "B", { kind: "computer" }] },
      "human A, human B, computer The computer",
      [0, 1],
    ],
    [{ game: "dice-duel", hosts: "creator", maxPlayers: 2 }, "human Player 1", [0]],
    [{ game: "odd-or-even", players: [], hosts: "creator", maxPlayers: 40 }, "", []],
    [ONE_DEVICE, "human Jack, human Jill", [0, 1]],
    [{ ...ONE_DEVICE, opponent: "computer" }, "human Jack, computer Jill", [0]],
    [
      { game: "odd-or-even", players: [{ kind: "computer" }, {}] },
      "computer The computer, human Player 2",
      [1],
    ],
    [
      { game: "odd-or-even", players: [{ kind: "computer" }] },
      "computer Computer 1, computer Computer 2",
      [],
    ],
  ])("seats %j", async (body, players, yourSeats) => {
    const { created } = await create(body);
    expect(created.session.players.map(({ kind, name }) => `${kind} ${name}`).join(", ")).toBe(players);
    expect(created.yourSeats).toEqual(yourSeats);
  });

  test.each([
    [{ game: "run-for-it", players: Array(9).fill("A") }, "/players"],
    [{ game: "run-for-it-family", players: [{ kind: "computer" }, "A"] }, "/players/0/kind"],
    [{ game: "dice-duel", targetScore: 20 }, "/targetScore"],
    [{ game: "run-for-it", targetScore: 1001 }, "/targetScore"],
    [{ game: "run-for-it", hosts: "creator", maxPlayers: 1 }, "/maxPlayers"],
    [{ game: "run-for-it", hosts: "creator", maxPlayers: 41 }, "/maxPlayers"],
    [{ ...ONE_DEVICE, hosts: "creator", maxPlayers: 2 }, "/maxPlayers"],
    [{ game: "odd-or-even", hosts: "creator", maxPlayers: 4, opponent: "human" }, "/opponent"],
    [
      { game: "odd-or-even", hosts: "creator", maxPlayers: 4, players: ["A", { kind: "computer" }] },
      "/players/1/kind",
    ],
    [{ game: "dice-duel", players: [{ kind: "computer" }] }, "/players/0/kind"],
    [{ game: "odd-or-even", players: ["Jack", { kind: "human" }], opponent: "computer" }, "/opponent"],
    [{ game: "odd-or-even", totalRounds: 0 }, "/totalRounds"],
    [{ game: "odd-or-even", totalRounds: 101 }, "/totalRounds"],
  ])("refuses %j", async (body, pointer) => {
    expect((await call("POST", "/sessions", { body })).json).toMatchObject({
      status: 400,
      errors: [{ pointer }],
    });
  });

  test.each([
    [{ game: "dice-duel" }, null, null],
    [{ game: "dice-duel", opponent: "human" }, 10, null],
    [{ game: "run-for-it", opponent: "computer" }, null, null],
    [{ game: "run-for-it", hosts: "creator", maxPlayers: 3 }, 10, null],
    [{ game: "run-for-it", players: ["A", "B"], targetScore: 20 }, null, 20],
    [{ game: "odd-or-even", hosts: "creator", maxPlayers: 3 }, 5, null],
    [{ game: "run-for-it-family", hosts: "creator", maxPlayers: 3 }, null, 100],
    [{ game: "run-for-it-family", totalRounds: 3 }, 3, null],
    [{ game: "run-for-it-family", totalRounds: 3, targetScore: 50 }, 3, 50],
  ])("%j lasts %s rounds, to a target of %s", async (body, totalRounds, targetScore) => {
    expect((await create(body)).created.session).toMatchObject({ totalRounds, targetScore });
  });

  test("two computers have finished by the time of the reply", async () => {
    const game = await create({ ...COMPUTERS, totalRounds: 100 });
    expect(game.created.session).toMatchObject({
      status: "finished",
      version: 1,
      roundsPlayed: 100,
      next: null,
    });
    expect((await game.get("/rounds")).json.rounds.map((round) => round.number)).toEqual(countTo(100));
  });

  test("tokens are stored only as hashes", async () => {
    const game = await createJoined();
    const rows = await inside(game.id, (_, { storage }) =>
      JSON.stringify(storage.sql.exec("SELECT * FROM meta, log").toArray()),
    );
    expect(rows).toContain("tokenHash");
    expect(rows).not.toContain(game.token);
    expect(rows).not.toContain(game.guest.token);
  });
});

test("rounds come in pages, oldest first", async () => {
  const game = await create({ ...COMPUTERS, totalRounds: 6 });
  const pages = [];
  for (let url = `${game.created.session.links.rounds}?limit=3`; url; ) {
    const { json } = await call("GET", url.split("/api/v1")[1]);
    pages.push(json.rounds.map((round) => round.number));
    url = json.nextUrl;
  }
  expect(pages).toEqual([
    [1, 2, 3],
    [4, 5, 6],
  ]);
  expect((await game.get("/rounds?after=99")).json).toEqual({ rounds: [], nextUrl: null });
});

describe("stopping", () => {
  test("finishes a game of no fixed length, once", async () => {
    const game = await create({ game: "dice-duel" });
    const { leaders } = (await game.post("roll")).json;
    const { json } = await game.post("stop");
    expect(json).toMatchObject({
      status: "finished",
      version: 3,
      winners: leaders,
      stoppedBy: [0],
      next: null,
    });
    expect((await game.post("stop")).json).toEqual(json);
    expect((await game.post("roll")).code).toBe("game-over");
  });

  test("abandons a game that is short of its length, and drops the pending guess", async () => {
    const game = await create(ONE_DEVICE);
    await game.post("guess", { seat: 0, guess: "odd", entropy: "never-shown" });
    expect((await game.post("stop")).json).toMatchObject({
      status: "abandoned",
      winners: [],
      stoppedBy: [0, 1],
      lastRound: null,
    });
    const rows = await inside(game.id, (_, { storage }) => storage.sql.exec("SELECT * FROM log").toArray());
    expect(JSON.stringify(rows)).not.toContain("never-shown");
  });

  test("is not needed after the last round", async () => {
    const game = await create({ game: "run-for-it", totalRounds: 2 });
    await game.post("roll");
    expect((await game.post("roll")).json).toMatchObject({
      status: "finished",
      winners: [0],
      leaders: [0],
      stoppedBy: null,
    });
  });
});

test("only the creator deletes, and then nothing is left", async () => {
  const game = await createJoined();
  expect((await game.guest.remove()).code).toBe("forbidden");
  expect((await game.remove()).status).toBe(204);
  for (const reply of [
    await game.get(),
    await game.get("/rounds"),
    await game.post("stop"),
    await game.remove(),
  ]) {
    expect(reply.code).toBe("not-found");
  }
  expect(await storedIn(game.id)).toEqual(NOTHING);
});
