import { expect, test } from "vitest";
import { countTo, times } from "../support/client";
import { call, create, watch } from "../support/worker";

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
