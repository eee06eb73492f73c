import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, test, vi } from "vitest";
import { countTo, times } from "../support/client";
import { startServer } from "../support/server";
import { deadSocket, frameOf, liveSocket } from "../support/sockets";

const server = await startServer({ flags: ["--no-rate-limit"] });

/** A table that is left alone from the start, so that it falls asleep while the other tests run. */
let sleeper = null;
beforeAll(async () => {
  // A server of its own, since a busy one is late in putting objects to sleep.
  const host = await (await startServer()).createLobby({}, ["Ann", "Bob"]);
  const { session } = host.created;
  const [hosts, anns] = await Promise.all(
    [host, host.guests[0]].map(({ token }) => liveSocket(session, { token })),
  );
  const plain = await liveSocket(session);
  await vi.waitFor(() => expect(hosts.online).toEqual([0, 1]), 15_000);
  const spentAt = Date.now();
  const spender = await liveSocket(session);
  for (let count = 0; count < 100; count++) spender.socket.send("ping");
  await vi.waitFor(() => expect(spender.pongs).toBe(100), 15_000);
  // workerd puts an object to sleep after 10 seconds.
  sleeper = { host, session, hosts, anns, plain, spender, spentAt, asleep: sleep(12_000) };
});

test("each of 200 watchers that never read is sent a bounded amount, while one that never pings still gets the newest", async () => {
  // Long names make each session about 8 KB, so that fewer moves fill the allowance.
  const players = Array(8)
    .fill({ name: "👨‍👩‍👧‍👦".repeat(40), kind: "computer" })
    .with(0, { name: "Jack" });
  const game = await server.create({ game: "run-for-it", players });
  const { session } = game.created;
  const [dead, silent, pinging] = [
    await deadSocket(session),
    await liveSocket(session),
    await liveSocket(session),
  ];
  for (let others = 1; others < 200; others++) await deadSocket(session);
  const MOVES = 400;
  for (let moved = 0; moved < MOVES; moved += 20) {
    await times(20, () => game.post("roll"));
    pinging.socket.send("ping");
    await expect.poll(() => pinging.pongs, { interval: 1 }).toBe(moved / 20 + 1);
  }

  await expect.poll(() => silent.sessions.at(-1).roundsPlayed).toBe(MOVES);
  expect(pinging.sessions.map(({ version }) => version)).toEqual(countTo(MOVES + 1));
  let buffered = "";
  dead
    .setEncoding("utf8")
    .on("data", (chunk) => {
      buffered += chunk;
    })
    .resume();
  await expect.poll(() => buffered.slice(-20_000)).toContain(`"roundsPlayed":${MOVES},`);
  expect(JSON.stringify(pinging.sessions).length).toBeGreaterThan(2_000_000);
  expect(buffered.length).toBeLessThan(1_200_000);
});

test("a flood of pings that ignores its close is cut off, and the game goes on", async () => {
  const game = await server.create({ game: "dice-duel" });
  const flooder = await deadSocket(game.created.session);
  const closed = new Promise((resolve) => flooder.on("error", () => {}).on("close", resolve));
  flooder.resume().write(Buffer.concat(Array(20_000).fill(frameOf("ping"))));
  await closed;

  const watcher = await liveSocket(game.created.session);
  expect((await game.post("roll")).status).toBe(200);
  await expect.poll(() => watcher.sessions.at(-1).roundsPlayed).toBe(1);
  expect(server.stderr).toBe("");
});

test("odd handshake headers drop nobody else's socket", async (context) => {
  const game = await server.create({ game: "dice-duel" });
  const { session } = game.created;
  const watcher = await liveSocket(session);
  const lists = [", permessage-deflate", "", ",", ";", "=", '"', "permessage-deflate;", "x,".repeat(2000)];
  const deflating = ["client_max_window_bits=", "server_max_window_bits=99", "a=b=c", ";;"];
  const values = [...lists, ...deflating.map((option) => `permessage-deflate; ${option}`)];
  for (const name of ["extensions", "protocol", "version", "key"]) {
    for (const value of values) {
      const refusal = await deadSocket(session, context, { [`sec-websocket-${name}`]: value }).then(
        () => "none",
        ({ message }) => message,
      );
      expect(refusal, `${name}: ${value}`).toMatch(/^(none|Got 4\d\d)$/);
    }
  }
  await game.post("roll");
  await expect.poll(() => watcher.sessions.at(-1).roundsPlayed).toBe(1);
  expect([watcher.closedWith, server.stderr]).toEqual([null, ""]);
});

// The last on this server, so that it need not work through a thousand closes.
test("a thousand watchers that vanished keep nobody out, and push no player out", async () => {
  const host = await server.createLobby({}, ["Ann"]);
  const { session } = host.created;
  const player = await liveSocket(session, { token: host.token });
  const oldest = await liveSocket(session);
  // workerd takes 10 seconds to close a socket that has sent nothing.
  oldest.socket.send("ping");
  await expect.poll(() => [player.online, oldest.pongs]).toEqual([[0], 1]);
  for (let count = 2; count < 1000; count++) await deadSocket(session);
  expect(oldest.closedWith).toBeNull();

  const released = await liveSocket(session);
  await liveSocket(session, { token: host.guests[0].token });
  await expect.poll(() => [oldest.closedWith, player.online]).toEqual([1013, [0, 1]]);
  await host.post("start");
  await expect
    .poll(() => [player, released].map(({ sessions }) => sessions.at(-1).status))
    .toEqual(["playing", "playing"]);
});

test("a spent budget stays spent across the object's sleep", async () => {
  const { spender, spentAt, asleep } = sleeper;
  await asleep;
  for (let count = 0; count < 200; count++) spender.socket.send("ping");
  await expect.poll(() => spender.closedWith).toBe(1008);
  // It has regained one a second.
  expect(spender.pongs - 100).toBeLessThanOrEqual(Math.ceil((Date.now() - spentAt) / 1000));
});

test("presence holds across the object's sleep", async () => {
  const { host, session, hosts, anns, plain, asleep } = sleeper;
  await asleep;

  await liveSocket(session, { token: host.guests[1].token });
  await expect.poll(() => anns.online).toEqual([0, 1, 2]);
  anns.socket.close(1000);
  await expect.poll(() => hosts.online).toEqual([0, 2]);
  expect([plain.online, plain.sessions.length]).toEqual([null, 1]);
});
