import { expect, onTestFinished, test, vi } from "vitest";
import { ONE_DEVICE } from "../support/client";
import { create, createLobby, greet, watch } from "../support/worker";

test("those who ask are told the seats that are here, and nobody else gets anything new", async () => {
  const host = await createLobby({ players: ["A", "B"] }, ["Ann"]);
  const [plain, watcher] = [await watch(host.id), await greet(host.id)];
  await expect.poll(watcher.online).toEqual([]);
  const [ann, annAgain] = [
    await greet(host.id, host.guests[0].token),
    await greet(host.id, host.guests[0].token),
  ];
  await greet(host.id, host.door.token);
  const hosts = await greet(host.id, host.token);
  await expect.poll(watcher.online).toEqual([0, 1, 2]);

  ann.socket.close(1000);
  hosts.socket.close(1000);
  await expect.poll(annAgain.online).toEqual([2]);
  await expect
    .poll(() => watcher.messages.slice(1))
    .toEqual(
      [[], [2], [0, 1, 2], [2]].map((online) =>
        JSON.stringify({ online, onlineIds: online.map((seat) => seat + 1) }),
      ),
    );
  plain.socket.send("ping");
  await expect.poll(() => plain.messages.slice(1)).toEqual(["pong"]);
});

test("it works without a lobby", async () => {
  const game = await create(ONE_DEVICE);
  await expect.poll((await greet(game.id, game.token)).online).toEqual([0, 1]);
});

test("a socket whose seat is emptied becomes a watcher's, and stays one if its token takes a seat again", async () => {
  const host = await createLobby({}, ["Ann"]);
  const ann = await greet(host.id, host.guests[0].token);
  await expect.poll(ann.online).toEqual([1]);
  await host.post("leave", { player: 2 });
  await host.door.post("seats", { token: host.guests[0].token });
  await expect.poll(() => ann.messages.at(-1)).toContain("Player 2");
  expect(ann.online()).toEqual([]);
});

test.each([
  [['{"token":"wrong"}'], 4401],
  [["{}", "{}"], 1008],
  [['{"token":7}'], 1008],
  [["[]"], 1008],
  [["null"], 1008],
  [["{"], 1008],
  [[new Uint8Array([123, 125])], 1008],
])("%j closes the socket with %d", async (messages, code) => {
  const { socket, closed } = await watch((await create(ONE_DEVICE)).id);
  for (const message of messages) socket.send(message);
  expect(await closed).toBe(code);
});

test("a line that goes silent is away by someone else's ping after a minute, and back with its own", async () => {
  const host = await createLobby({}, ["Ann"]);
  const [hosts, anns] = [await greet(host.id, host.token), await greet(host.id, host.guests[0].token)];
  await expect.poll(hosts.online).toEqual([0, 1]);
  const now = Date.now();
  const clock = vi.spyOn(Date, "now");
  onTestFinished(() => clock.mockRestore());

  clock.mockReturnValue(now + 45_000);
  hosts.socket.send("ping");
  await expect.poll(() => hosts.messages.at(-1)).toBe("pong");
  clock.mockReturnValue(now + 65_000);
  hosts.socket.send("ping");
  await expect.poll(hosts.online).toEqual([0]);
  anns.socket.send("ping");
  await expect.poll(hosts.online).toEqual([0, 1]);
});
