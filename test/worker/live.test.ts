import { expect, onTestFinished, test, vi } from "vitest";
import { countTo, times } from "../support/client";
import { call, create, inside, watch } from "../support/worker";

const PATIENCE = { timeout: 30_000 };

test("a socket gets the session at once and after each change, with links to its own origin", async () => {
  const game = await create({ game: "dice-duel" });
  const [here, there] = [await watch(game.id), await watch(game.id, "https://other.test")];
  const { json } = await game.post("roll", { round: 1 });
  await game.post("roll", { round: 1 });
  await game.post("roll", { round: 7 });
  await game.post("stop");
  await game.post("rematch");

  await expect.poll(here.versions).toEqual([1, 2, 3, 4]);
  expect(here.messages.slice(0, 2).map((text) => JSON.parse(text))).toEqual([game.created.session, json]);
  await expect.poll(there.versions).toEqual([1, 2, 3, 4]);
  expect(JSON.parse(there.messages[3]).links.live).toBe(`wss://other.test/api/v1/sessions/${game.id}/live`);
});

test("200 watchers each get every version, in order", async () => {
  const game = await create({ game: "run-for-it" });
  const watchers = await times(200, () => watch(game.id));
  await times(20, () => game.post("roll"));
  await expect.poll(() => watchers.every(({ messages }) => messages.length >= 21), PATIENCE).toBe(true);
  expect(watchers.map((watcher) => watcher.versions())).toEqual(Array(200).fill(countTo(21)));
});

test("ping is answered, and any other message closes the socket", async () => {
  const { socket, messages, closed } = await watch((await create({ game: "dice-duel" })).id);
  socket.send("ping");
  await expect.poll(() => messages[1]).toBe("pong");
  socket.send('{"move":"roll"}');
  expect(await closed).toBe(1008);
});

/** Stops the clock, so that no time earns a message, and gives a function that moves it. */
function stopClock() {
  let now = Date.now();
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return (ms) => {
    now += ms;
  };
}

const pongsOf = ({ messages }) => messages.filter((text) => text === "pong").length;

async function ping(watcher, count) {
  const expected = pongsOf(watcher) + count;
  for (let sent = 0; sent < count; sent++) watcher.socket.send("ping");
  await expect.poll(() => pongsOf(watcher)).toBe(expected);
}

test.each([
  ["with no presence", []],
  ["with presence", ["{}"]],
])("a socket %s has 100 messages and one a second, and is then closed alone", async (_, greetings) => {
  const moveClock = stopClock();
  const game = await create({ game: "dice-duel" });
  const [flooder, other] = [await watch(game.id), await watch(game.id)];
  moveClock(3_600_000);
  for (const greeting of greetings) flooder.socket.send(greeting);
  await ping(flooder, 50 - greetings.length);
  moveClock(-3_600_000);
  await ping(flooder, 50);
  moveClock(5000);
  await ping(flooder, 5);
  flooder.socket.send("ping");
  expect(await flooder.closed).toBe(1008);
  await ping(other, 1);
});

test("a busy table earns a socket more, and one from an earlier release starts in full", async () => {
  stopClock();
  const players = Array(8)
    .fill({ name: "👨‍👩‍👧‍👦".repeat(40), kind: "computer" })
    .with(0, { name: "Jack" });
  const game = await create({ game: "run-for-it", players });
  const watcher = await watch(game.id);
  const [attachment] = await inside(game.id, ({ ctx }) =>
    ctx.getWebSockets().map((socket) => socket.deserializeAttachment()),
  );
  // All that a socket of 1.1.0 has, if it has not greeted.
  expect(Object.keys(attachment)).toEqual(["origin", "heardAt", "unanswered"]);
  await times(40, () => game.post("roll"));
  await expect.poll(() => watcher.messages.length).toBe(41);
  const earned = Math.floor(watcher.messages.join("").length / 50_000);
  expect(earned).toBeGreaterThan(2);
  await ping(watcher, 100 + earned);
});

test("erasing the session closes its sockets with 4404", async () => {
  const game = await create({ game: "dice-duel" });
  const { closed } = await watch(game.id);
  await game.remove();
  expect(await closed).toBe(4404);
  expect((await watch(game.id)).response.status).toBe(404);
});

test("a plain GET, or a HEAD, is told to upgrade", async () => {
  const game = await create({ game: "dice-duel" });
  const { status, code, headers } = await game.get("/live");
  expect([status, code, headers.get("upgrade")]).toEqual([426, "upgrade-required", "websocket"]);
  expect((await call("HEAD", `${game.path}/live`, { headers: { upgrade: "websocket" } })).status).toBe(426);
});
