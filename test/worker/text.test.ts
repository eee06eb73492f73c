import { expect, test } from "vitest";
import { COMPUTERS, FOR_TWO } from "../support/client";
import { call, create, createJoined, createLobby, handle, ORIGIN } from "../support/worker";

const text = async (reply) => (await reply).text;

test.each([
  ["text/plain", "text"],
  ["Text/Plain; charset=utf-8", "text"],
  ["text/*", "text"],
  ["text/plain, */*;q=0.1", "text"],
  ["application/json;q=0.5, text/plain", "text"],
  ["*/*", "json"],
  ["application/json, text/plain, */*", "json"],
  ["text/plain, */*", "json"],
  ["text/plain;q=0", "json"],
  ["text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", "json"],
])("Accept: %s gets %s", async (accept, format) => {
  const { headers } = await call("GET", "/games/dice-duel/score?dice=2,5", { headers: { accept } });
  expect(headers.get("content-type")).toBe(
    format === "text" ? "text/plain; charset=utf-8" : "application/json",
  );
});

test("format wins over Accept, and an unknown one is refused", async () => {
  const headers = { accept: "text/plain" };
  expect((await call("GET", "/games/dice-duel/score?dice=2,5&format=json", { headers })).json.points).toBe(3);
  expect(
    (await call("GET", "/games/dice-duel/score?dice=2,5&format=xml", { headers })).json.errors,
  ).toMatchObject([{ pointer: "/format" }]);
});

test("the engine gives the dice and the explanation", async () => {
  expect(await text(call("GET", "/games/odd-or-even/score?dice=3,2&format=text"))).toBe(
    "3 2\n3 and 2 make 5, which is odd.\n",
  );
});

test("creation gives the id, the token and the code", async () => {
  const created = await text(call("POST", "/sessions?format=text", { body: FOR_TWO }));
  const [, id, token, code] = created.match(/^session: (\w+)\ntoken: (\w+)\nlobby: \S+\ncode: (\S+)\n$/);
  expect(created).toContain(`lobby: ${ORIGIN}/j/${code}`);
  expect(await text(handle(id).get("?format=text"))).toBe(
    "Scores: Jack 0.\nWaiting for the start, with 1 of 2 seats taken.\n",
  );
  expect(await text(handle(id, code).post("seats?format=text", { name: "Jill" }))).toContain(
    "Scores: Jack 0, Jill 0.\nWaiting for Jack and Jill.\n",
  );
  expect(await text(handle(id, token).post("stop?format=text"))).toMatch(
    /^\*\*\* Game over.*\nThe game was abandoned.\n$/s,
  );
});

test("a simulation and its rematch come with all their rounds", async () => {
  const created = await text(call("POST", "/sessions?format=text", { body: COMPUTERS }));
  const [, id, token, rounds] = created.match(/^session: (\w+)\ntoken: (\w+)\n\n(.*)$/s);
  expect(rounds).toBe(await text(handle(id).get("/rounds?format=text")));
  expect(await text(handle(id, token).post("rematch?format=text"))).toMatch(
    /^session: \w+\n\nPlaying round #1\n.*round #5\n.*Game over/s,
  );
});

test("a move gives its own round, even when it is sent again later", async () => {
  const host = await createJoined({ totalRounds: 2 });
  const guess = (player, round) => text(player.post("guess?format=text", { guess: "odd", round }));
  expect(await guess(host, 1)).toBe("Waiting for Jill.\n");
  const first = await guess(host.guest, 1);
  expect(first).toMatch(/^Playing round #1\n/);
  expect(await guess(host.guest, 2)).toBe("Waiting for Jack.\n");
  expect(await guess(host, 1)).toBe(first);

  const last = await guess(host, 2);
  expect(last).toMatch(/^Playing round #2\n.*\n\n\*\*\* Game over/s);
  expect(await text(host.get("/rounds?format=text"))).toBe(`${first}\n${last}`);
  expect(await text(host.get("/rounds?format=text&limit=1"))).toBe(first);
});

test("a game with no round yet has an empty transcript", async () => {
  expect(await text((await create({ game: "dice-duel" })).get("/rounds?format=text"))).toBe("");
});

test("the text says who has left a game in play", async () => {
  const host = await createLobby({}, ["Ann", "Bob"]);
  await host.post("start");
  expect((await host.post("leave?format=text", { player: 3 })).text).toBe(
    "Scores: Host 0, Ann 0, Bob 0.\nBob was removed.\nWaiting for Host.\n",
  );
  expect((await host.guests[0].post("leave?format=text")).text).toBe(
    "Final scores: Host 0, Ann 0, Bob 0.\nAnn has left.\nBob was removed.\nThe game was abandoned.\n",
  );
});
