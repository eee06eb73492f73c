import { describe, expect, test } from "vitest";
import { countTo, times } from "../support/client";
import { call, createLobby, greet, handle, inside, ORIGIN, watch } from "../support/worker";

const TOKEN = "0123456789abcdef0123456789abcdef";
const namesIn = ({ players }) => players.map(({ name, left }) => `${name}${left ? ` ${left}` : ""}`);

async function started(more, names = ["Ann", "Bob"]) {
  const host = await createLobby(more, names);
  await host.post("start");
  return host;
}

describe("taking a seat", () => {
  test("the link seats a guest, under a token of their own", async () => {
    const host = await createLobby();
    const { lobby, session } = host.created;
    expect(lobby.url).toBe(`${ORIGIN}/j/${lobby.code}`);
    expect(session).toMatchObject({ status: "waiting", maxPlayers: 8, players: [{ name: "Host" }] });
    const { status, headers, json } = await host.door.post("seats");
    expect([status, headers.get("cache-control")]).toEqual([201, "no-store"]);
    expect(json).toMatchObject({
      token: expect.stringMatching(/^[0-9a-f]{32}$/),
      yourSeats: [1],
      session: { version: 2 },
    });
    expect(namesIn(json.session)).toEqual(["Host", "Player 2"]);
    expect([(await host.as(json.token).seats()).json, (await host.door.seats()).json]).toEqual([
      { yourSeats: [1], yourIds: [2], role: "guest" },
      { yourSeats: [], yourIds: [], role: "lobby" },
    ]);
  });

  test("fifty ask at once for 40 seats: 40 get one each, and play five rounds", async () => {
    const host = await createLobby({ game: "odd-or-even", players: [], maxPlayers: 40 });
    const replies = await times(50, (index) => host.door.post("seats", { name: `Pupil ${index}` }));
    const seated = replies.filter(({ status }) => status === 201).map(({ json }) => json);
    expect(replies.filter(({ code }) => code === "no-seat")).toHaveLength(10);
    expect(seated.map(({ yourSeats }) => yourSeats[0] + 1).sort((a, b) => a - b)).toEqual(countTo(40));

    const guessOf = (seat) => (seat % 2 ? "odd" : "even");
    for (const round of countTo(5)) {
      await Promise.all(
        seated.map(({ token, yourSeats }) =>
          host.as(token).post("guess", { round, guess: guessOf(yourSeats[0]) }),
        ),
      );
    }
    const { rounds } = (await host.get("/rounds")).json;
    const rightFor = (seat) => rounds.filter(({ rolls }) => rolls[0].parity === guessOf(seat)).length;
    const { status, players } = await host.read();
    expect([status, rounds.length]).toEqual(["finished", 5]);
    expect(players.map(({ score }) => score)).toEqual(players.map(({ seat }) => rightFor(seat)));
  });

  test("ten copies of one request make one seat, which it still gets after the start and the end", async () => {
    const host = await createLobby();
    const ask = () => host.door.post("seats", { name: "Ann", token: TOKEN });
    const replies = await times(10, ask);
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(9).fill(200), 201]);
    expect(namesIn(await host.read())).toEqual(["Host", "Ann"]);
    for (const [action, refusal] of [
      ["start", "no-seat"],
      ["stop", "game-over"],
    ]) {
      await host.post(action);
      expect(await ask()).toMatchObject({ status: 200, json: { token: TOKEN, yourSeats: [1] } });
      expect((await host.door.post("seats")).code).toBe(refusal);
    }
  });

  test("a token that is malformed or is the code is refused, and not quoted", async () => {
    const host = await createLobby();
    for (const token of ["abc", TOKEN.toUpperCase(), `${TOKEN}${TOKEN}0`, host.door.token]) {
      const { json, text } = await host.door.post("seats", { token });
      expect(json.errors).toMatchObject([{ pointer: "/token" }]);
      expect(text).not.toMatch(/[0-9a-f]{32}/i);
    }
  });

  test("in text, the link and the token have lines of their own", async () => {
    const { text } = await call("POST", "/sessions?format=text", {
      body: "game=odd-or-even&hosts=creator&maxPlayers=3&players=[]",
    });
    const [, id, lobby] = text.match(/^session: (\w+)\ntoken: \w+\nlobby: \S+\ncode: (\S+)\n$/);
    expect((await handle(id).get("?format=text")).text).toBe(
      "Waiting for the start, with 0 of 3 seats taken.\n",
    );
    expect((await handle(id, lobby).post("seats?format=text", "name=Ann")).text).toMatch(
      /^token: \w{32}\n\nScores: Ann 0\.\nWaiting/,
    );
  });
});

test("start checks the token, then the end, then play, then the players", async () => {
  const host = await createLobby();
  expect((await host.post("roll")).code).toBe("not-started");
  expect((await host.post("start")).json).toMatchObject({ status: 409, code: "too-few-players" });
  await host.door.post("seats");
  const { json } = await host.post("start");
  expect(json).toMatchObject({ status: "playing", next: { waitingFor: [0] } });
  expect((await host.post("start")).json).toEqual(json);
  await host.post("stop");
  expect([(await host.door.post("start")).code, (await host.post("start")).code]).toEqual([
    "forbidden",
    "game-over",
  ]);
});

describe("leaving before the start", () => {
  test("empties the seat, and the next guest takes the lowest", async () => {
    const host = await createLobby({}, ["Ann", "Bob", "Cy"]);
    const [ann, bob] = host.guests;
    await bob.post("leave");
    const { json } = await host.post("leave", { player: 2 });
    expect(namesIn(json)).toEqual(["Host", "null removed", "null quit", "Cy"]);
    expect((await host.post("leave", { player: 2 })).json).toEqual(json);
    expect([(await ann.seats()).status, (await bob.post("leave")).status]).toEqual([401, 401]);
    expect((await host.door.post("seats", { name: "Di" })).json.yourSeats).toEqual([1]);

    await host.post("leave");
    expect((await host.seats()).json.yourSeats).toEqual([]);
    expect((await host.post("start")).json).toMatchObject({ leaders: [1, 3], next: { waitingFor: [1] } });
    expect((await host.get("?format=text")).text).toBe("Scores: Di 0, Cy 0.\nWaiting for Di.\n");
  });

  test("needs an id that exists, unless the token holds exactly one", async () => {
    const host = await createLobby({ players: ["A", "B"] }, ["Ann"]);
    for (const body of [{}, { player: 4 }])
      expect((await host.post("leave", body)).json.errors).toMatchObject([{ pointer: "/player" }]);
  });
});

test("a creator who leaves a lobby twice changes nothing the second time", async () => {
  const host = await createLobby({}, ["Ann"]);
  const first = await host.post("leave");
  expect([first.json.players[0].left, (await host.post("leave")).json]).toEqual(["quit", first.json]);
});

describe("leaving in play", () => {
  test("keeps name and score; earlier moves repeat, and new ones are forbidden", async () => {
    const host = await started();
    const [ann] = host.guests;
    await host.post("roll");
    const before = (await ann.post("roll", { round: 1 })).json;
    const { json } = await host.post("leave", { player: 2 });
    expect(json).toMatchObject({
      players: before.players.with(1, { ...before.players[1], left: "removed", isOut: true }),
    });
    expect(json.leaders).not.toContain(1);
    expect((await ann.post("roll", { round: 1 })).status).toBe(200);
    expect([(await ann.post("roll", { round: 2 })).code, (await ann.post("roll")).code]).toEqual([
      "forbidden",
      "forbidden",
    ]);
    expect((await ann.post("leave")).json).toEqual(json);
  });

  test("completes the round if it was the last awaited, and its commitment passes on", async () => {
    const host = await started();
    await host.post("roll");
    const { next } = (await host.guests[0].post("roll")).json;
    const { json } = await host.guests[1].post("leave");
    expect(json).toMatchObject({
      roundsPlayed: 1,
      partialRound: null,
      next: { round: 2, waitingFor: [0], commitment: next.commitment },
    });
    expect(json.lastRound.rolls.map(({ seat }) => seat)).toEqual([0, 1]);
  });

  test("does not turn a roll for whoever is next into that of a seat that was left", async () => {
    const host = await started({ players: ["A", "B"] });
    await host.post("leave", { player: 1 });
    await host.post("roll");
    expect((await host.post("roll")).code).toBe("not-your-turn");
  });

  test.each([
    ["a stop", (host) => host.post("stop")],
    ["a removal", (host) => host.post("leave", { player: 2 })],
    ["the others' leaving", (host) => Promise.all([host.post("leave"), host.guests[1].post("leave")])],
  ])("a guess that %s has dropped is still a repeat, and another guess is refused", async (_, drop) => {
    const host = await started({ game: "odd-or-even" });
    const guess = (side) => host.guests[0].post("guess", { guess: side, round: 1, entropy: "a" });
    await guess("odd");
    await drop(host);
    expect([(await guess("odd")).json, (await guess("even")).status]).toEqual([
      await host.read(),
      expect.toSatisfy((status) => status > 400),
    ]);
  });

  test("drops a pending guess unseen", async () => {
    const host = await started({ game: "odd-or-even" });
    const [ann, bob] = host.guests;
    await ann.post("guess", { guess: "odd", entropy: "never-shown" });
    await ann.post("leave");
    await host.post("guess", { guess: "even" });
    const { lastRound } = (await bob.post("guess", { guess: "even" })).json;
    expect([lastRound.guesses, lastRound.points[1]]).toEqual([["even", null, "even"], 0]);
    const rows = await inside(host.id, (_, { storage }) => storage.sql.exec("SELECT * FROM log").toArray());
    expect(JSON.stringify(rows)).not.toContain("never-shown");
  });

  test("abandons the game when one is left, and completes no round", async () => {
    const host = await started({ game: "odd-or-even" }, ["Ann"]);
    await host.post("guess", { guess: "odd" });
    expect((await host.post("leave", { player: 2 })).json).toMatchObject({
      status: "abandoned",
      roundsPlayed: 0,
      winners: [],
      stoppedBy: [0],
      hasResult: false,
    });
    expect([(await host.post("leave")).status, (await host.guests[0].post("leave")).status]).toEqual([
      200, 200,
    ]);
  });
});

describe("a rematch", () => {
  test("has the left seats empty, seats a latecomer by the old link", async () => {
    const host = await started();
    const [, bob] = host.guests;
    await bob.post("leave");
    await host.post("stop");
    expect((await bob.post("rematch")).code).toBe("forbidden");
    const { json } = await host.post("rematch");
    expect([json.status, namesIn(json)]).toEqual(["waiting", ["Host", "Ann", "null quit"]]);
    expect((await handle(json.id, bob.token).seats()).status).toBe(401);
    expect((await handle(json.id, host.door.token).post("seats", { name: "Late" })).json.yourSeats).toEqual([
      2,
    ]);
    expect((await handle(json.id, host.token).post("start")).json.status).toBe("playing");
  });

  test("of a full table starts at once", async () => {
    const host = await createLobby({ game: "dice-duel", maxPlayers: 2 }, ["Ann"]);
    await host.post("stop");
    expect((await host.post("rematch")).json.status).toBe("playing");
  });
});

test("every change needs a token of this session, and a move needs its seat's", async () => {
  const host = await started({ game: "odd-or-even" });
  const guessFor = (as, seat) => as.post("guess", { seat, guess: "odd" });
  for (const as of [host.as(undefined), host.as(TOKEN)]) {
    const posts = ["seats", "start", "stand-in", "roll", "leave", "stop", "rematch"].map((route) =>
      as.post(route),
    );
    const replies = await Promise.all([...posts, guessFor(as, 0), as.seats(), as.remove()]);
    expect(replies.map(({ status }) => status)).toEqual(Array(10).fill(401));
  }
  const [ann, bob] = host.guests;
  for (const other of [host, bob]) expect((await guessFor(other, 1)).code).toBe("forbidden");
  expect([(await guessFor(ann, 1)).status, (await host.door.seats()).status]).toEqual([200, 200]);
});

/** Every byte that the host, another guest, the link's holder and watchers can get while one guest's guess is pending. */
async function allThatOthersSee(token, pending) {
  const host = await createLobby({ game: "odd-or-even" }, ["Ann"]);
  const sockets = [await watch(host.id), await greet(host.id, host.token)];
  await expect.poll(sockets[1].online).toEqual([0]);
  await host.door.post("seats", { name: "Bob", token });
  await greet(host.id, token);
  await expect.poll(sockets[1].online).toEqual([0, 2]);
  await host.post("start");
  await host.as(token).post("guess", pending);

  const replies = [];
  async function look() {
    for (const rest of ["", "?format=text", "/rounds", "/rounds?format=text"])
      replies.push(await host.get(rest));
    for (const other of [host, host.guests[0], host.door, host.as(undefined)]) {
      replies.push(await other.seats(), await other.post("seats"), await other.post("start"));
      for (const guess of ["odd", "even"])
        replies.push(await other.post("guess", { seat: 2, round: 1, guess, entropy: "a" }));
    }
  }
  await look();
  replies.push(await host.post("leave", { player: 3 }));
  await look();
  await expect.poll(() => sockets.map(({ messages }) => messages.length)).toEqual([5, 7]);
  const bytes = [
    ...replies.map(({ status, headers, text }) => [status, ...headers, text].join(" ")),
    ...sockets.flatMap(({ messages }) => messages),
  ];
  expect(bytes.join()).not.toContain(token);
  return bytes.map((text) =>
    text.replace(/[0-9a-f]{64}/g, "HEX").replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME"),
  );
}

test("tables that differ only in a guest's token, pending guess and entropy give everyone else the same bytes", async () => {
  const first = await allThatOthersSee(TOKEN, { guess: "odd", entropy: "a" });
  expect(first[0]).toContain('"waitingFor":[0,1]');
  expect(await allThatOthersSee("9f".repeat(20), { guess: "even", entropy: "something-longer" })).toEqual(
    first,
  );
});
