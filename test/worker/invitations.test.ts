import { expect, test } from "vitest";
import { INVITED, times } from "../support/client";
import { call, create, createJoined, ORIGIN, watch } from "../support/worker";

test("an open seat waits for the holder of its link", async () => {
  const host = await create(INVITED);
  const { token } = host.guest;
  expect(host.created.invites).toEqual([{ seat: 1, token, url: `${ORIGIN}/s/${host.id}#token=${token}` }]);
  expect(host.created.session).toMatchObject({ status: "waiting", next: null });
  expect((await call("GET", `${host.path}/seats`, { token })).json).toEqual({
    yourSeats: [1],
    yourIds: [2],
    role: "invite",
  });
  expect((await host.post("join")).code).toBe("forbidden");

  const { json } = await host.guest.post("join");
  expect(json).toMatchObject({ status: "playing", version: 2, next: { round: 1, waitingFor: [0, 1] } });
  expect(json.players[1]).toEqual({
    seat: 1,
    id: 2,
    name: "Player 2",
    kind: "human",
    score: 0,
    left: null,
    wins: 0,
  });
});

test("ten joins at once seat one player", async () => {
  const host = await create(INVITED);
  const replies = await times(10, (index) => host.guest.post("join", { name: `Guest ${index}` }));
  expect(new Set(replies.map(({ status, text }) => status + text)).size).toBe(1);
  expect(await host.read()).toMatchObject({ status: "playing", version: 2 });
});

test("with two open seats, play starts at the second join", async () => {
  const table = await create({ game: "odd-or-even", players: [{ kind: "open" }, { kind: "open" }] });
  const [first, second] = table.created.invites.map(({ token }) => table.as(token));
  expect((await second.post("join")).json.status).toBe("waiting");
  expect((await first.post("join")).json.status).toBe("playing");
});

test("an ended game cannot be joined, but joining it again changes nothing", async () => {
  const waiting = await create(INVITED);
  expect((await waiting.guest.post("stop")).json).toMatchObject({ status: "abandoned", stoppedBy: [1] });
  expect((await waiting.guest.post("join")).code).toBe("game-over");

  const joined = await createJoined();
  const { json } = await joined.post("stop");
  expect((await joined.guest.post("join", { name: "Mallory" })).json).toEqual(json);
});

/** Every byte that the guest and a watcher can get while the host's guess is pending, and after it is dropped. */
async function allThatOthersSee(pending) {
  const host = await createJoined();
  const { messages } = await watch(host.id);
  await host.post("guess", pending);

  const replies = [];
  async function look() {
    for (const format of ["json", "text"]) {
      const query = `?format=${format}`;
      replies.push(
        await host.get(query),
        await host.get(`/rounds${query}`),
        await host.guest.post(`join${query}`),
      );
    }
    for (const other of [host.guest, host.as(undefined), host.as("wrong")]) {
      replies.push(
        await other.post("roll"),
        await other.remove(),
        await call("GET", `${host.path}/seats`, other),
      );
      for (const move of [{ seat: 0, round: 1 }, { seat: 0, entropy: "a" }, { round: 2 }]) {
        for (const guess of ["odd", "even"]) replies.push(await other.post("guess", { ...move, guess }));
      }
    }
  }
  await look();
  replies.push(await host.guest.post("rematch"), await host.guest.post("stop"));
  await look();
  await expect.poll(() => messages.length).toBe(3);

  return [
    ...replies.map(({ status, headers, text }) => [status, ...headers, text].join(" ")),
    ...messages,
  ].map((text) => text.replace(/[0-9a-f]{64}/g, "HEX").replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME"));
}

test("games that differ only in a pending guess give everyone else the same bytes", async () => {
  const odd = await allThatOthersSee({ guess: "odd", entropy: "a" });
  expect(odd[0]).toContain('"waitingFor":[1]');
  expect(await allThatOthersSee({ guess: "even", entropy: "something-longer" })).toEqual(odd);
});
