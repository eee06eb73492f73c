import { execFile } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { times } from "../support/client";
import { startServer } from "../support/server";
import { server as free } from "../support/shared-server";

const server = await startServer();
const body = { game: "dice-duel" };

test.each([
  ["with a length", (text) => text],
  ["in chunks", (text) => new Blob([text]).stream()],
])("a body %s may be 16 KiB and no more", async (_, wrap) => {
  const send = (length) =>
    server.call("POST", "/sessions", { body: wrap(JSON.stringify(body).padEnd(length)) });
  expect((await send(16_384)).status).toBe(201);
  expect((await send(16_385)).json).toMatchObject({ status: 413, code: "too-large" });
});

test("a refused request leaves its connection fit for the next", async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const send = ([method, path, text]) =>
    new Promise((resolve, reject) => {
      const options = { method, agent, headers: { "content-length": text.length } };
      request(`${server.origin}/api/v1${path}`, options, (reply) => resolve(reply.resume().statusCode))
        .on("error", reject)
        .end(text);
    });
  const requests = [
    ["POST", "/nothing", "{}", 404],
    ["POST", "/games", "{}", 405],
    ["OPTIONS", "/sessions", "{}", 204],
    ["POST", "/sessions", " ".repeat(500_000), 413],
    ["GET", "/games/odd-or-even/score?dice=3,2", "guess=odd", 400],
    ["GET", "/games", "{}", 200],
    ["POST", "/games/dice-duel/roll", "{}", 200],
  ];
  expect(await Promise.all(requests.map(send))).toEqual(requests.map((expected) => expected.at(-1)));
  agent.destroy();
});

test("a chunked body far over the limit gets its 413, every time", async () => {
  for (let attempt = 0; attempt < 30; attempt++) {
    const chunks = new Blob(Array(25).fill(" ".repeat(4000))).stream();
    expect((await server.call("POST", "/sessions", { body: chunks })).code).toBe("too-large");
  }
});

test("a broken or abandoned body is the client's fault, and is not logged as the server's", async () => {
  async function send(rest, hangUp) {
    const socket = connect(server.port, "127.0.0.1").on("error", () => {});
    socket[hangUp ? "end" : "write"](`POST /api/v1/sessions HTTP/1.1\r\nHost: localhost\r\n${rest}`);
    const [reply] = await Promise.race([once(socket, "data"), once(socket, "close")]);
    socket.destroy();
    return String(reply);
  }
  expect(await send("Transfer-Encoding: chunked\r\n\r\nzz\r\n{}\r\n0\r\n\r\n")).toMatch(/^HTTP\/1.1 400 /);
  expect(await send("Content-Length: 50\r\n\r\n{", true)).not.toMatch(/^HTTP\/1.1 5/);
  await server.create(body);
  await expect.poll(() => server.stdout).toContain("game-created");
  expect(server.stdout + server.stderr).not.toMatch(/error/i);
});

test.each(["a b", "a:99999"])("`Host: %s` is refused, and harms nothing", async (host) => {
  const socket = connect(server.port, "127.0.0.1");
  socket.write(`GET /api/v1/games HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  const [reply] = await once(socket, "data");
  socket.destroy();
  expect(String(reply)).toMatch("HTTP/1.1 400 ");
  expect((await server.call("GET", "/games")).status).toBe(200);
  expect(server.stderr).toBe("");
});

/** Sends from a new address, and again if the minute has turned meanwhile, since the limiter then starts over. */
async function withinOneMinute(send) {
  const minute = () => Math.floor(Date.now() / 60_000);
  const started = minute();
  const result = await send(crypto.randomUUID());
  return minute() === started ? result : withinOneMinute(send);
}

/** The status and the CORS header of each reply. curl keeps one connection, which is far quicker than fetch. */
function getRepeatedly({ origin }, path, count) {
  const report = ["-o", "/dev/null", "-w", "%{http_code} %header{access-control-allow-origin}\n"];
  return withinOneMinute(async (address) => {
    const request = ["-H", `cf-connecting-ip: ${address}`, `${origin}/api/v1${path}?[1-${count}]`];
    return (await promisify(execFile)("curl", ["-s", "--noproxy", "*", ...report, ...request])).stdout.split(
      "\n",
    );
  });
}

test("an address gets 300 new sessions a minute, and can still play those", async () => {
  const [headers, replies] = await withinOneMinute(async (address) => {
    const [headers, replies] = [{ "cf-connecting-ip": address }, []];
    while (replies.length <= 300)
      replies.push(...(await times(25, () => server.call("POST", "/sessions", { body, headers }))));
    return [headers, replies];
  });
  const [passed, last] = [replies.filter(({ status }) => status < 300), replies.at(-1)];
  expect([passed.length, last.code, last.headers.get("retry-after")]).toEqual([300, "rate-limited", "60"]);
  const { session, token } = passed[0].json;
  expect((await server.call("POST", `/sessions/${session.id}/roll`, { token, headers })).status).toBe(200);
  expect((await server.call("POST", "/sessions", { body })).status).toBe(201);
});

test("an address gets 6,000 requests a minute", async () => {
  const replies = await getRepeatedly(server, "", 6001);
  expect([replies.lastIndexOf("200 *"), replies[6000]]).toEqual([5999, "429 *"]);
});

test("--no-rate-limit lifts the limit that new sessions and look-ups share", async () => {
  const lastLookUp = async (at) => (await getRepeatedly(at, "/lobbies/none", 301))[300];
  expect([await lastLookUp(server), await lastLookUp(free)]).toEqual(["429 *", "404 *"]);
});
