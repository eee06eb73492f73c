import { expect, test } from "vitest";
import { call, create, ORIGIN } from "../support/worker";

test("each version and format has its own ETag", async () => {
  const game = await create({ game: "dice-duel" });
  const { headers } = await game.get();
  const etag = headers.get("etag");
  expect([headers.get("cache-control"), headers.get("vary")]).toEqual(["no-cache", "Accept"]);

  for (const tags of [etag, `W/${etag}`, `"other", ${etag}`, "*"]) {
    const reply = await game.get("", { "if-none-match": tags });
    expect([reply.status, reply.text, reply.headers.get("etag")]).toEqual([304, "", etag]);
  }
  expect((await game.get("?format=text", { "if-none-match": etag })).status).toBe(200);
  const moved = await game.post("roll");
  expect((await game.get("", { "if-none-match": etag })).status).toBe(200);
  expect((await game.get("", { "if-none-match": moved.headers.get("etag") })).status).toBe(304);
});

test.each([
  ["GET", "/sessions", "POST, OPTIONS"],
  ["GET", "/games/dice-duel/roll", "POST, OPTIONS"],
  ["POST", "/games/", "GET, HEAD, OPTIONS"],
  ["PUT", "/sessions/any", "DELETE, GET, HEAD, OPTIONS"],
])("%s %s is told what is allowed", async (method, path, allow) => {
  const { status, code, headers } = await call(method, path);
  expect([status, code, headers.get("allow")]).toEqual([405, "method-not-allowed", allow]);
});

test("HEAD is GET without the body", async () => {
  expect(await call("HEAD", "/games")).toMatchObject({ status: 200, text: "" });
});

test("an error is a problem document whose type leads to its code", async () => {
  const { headers, json } = await call("GET", "/nothing");
  expect(headers.get("content-type")).toBe("application/problem+json");
  expect(json).toEqual({
    type: `${ORIGIN}/docs#not-found`,
    title: "Not found",
    status: 404,
    code: "not-found",
    detail: expect.stringContaining("/docs"),
  });
});

test("every reply may be read from any origin", async () => {
  const game = await create({ game: "dice-duel" });
  const replies = [
    await game.get("?format=text"),
    await game.get("", { "if-none-match": "*" }),
    await game.as("wrong").post("roll"),
    await game.remove(),
    await call("GET", "/nothing"),
    await call("PATCH", "/games"),
    await call("POST", "/sessions", { body: { game: "dice-duel" } }),
  ];
  expect(replies.map((reply) => reply.status)).toEqual([200, 304, 401, 204, 404, 405, 201]);
  for (const { headers } of replies) {
    expect(headers.get("access-control-allow-origin")).toBe("*");
    expect(headers.get("access-control-expose-headers")).toBe("ETag, Location, Retry-After");
  }
});

test.each(["/sessions/any", "/nothing"])("a preflight of %s passes", async (path) => {
  const { status, headers } = await call("OPTIONS", path);
  expect([status, headers.get("access-control-allow-headers")]).toEqual([
    204,
    "Authorization, Content-Type, If-None-Match",
  ]);
  expect(headers.get("access-control-allow-methods")).toContain("DELETE");
});

test("behind a proxy that ends TLS, links are https", async () => {
  const game = await create({ game: "dice-duel" });
  const { links } = (await game.get("", { "x-forwarded-proto": "https, http" })).json;
  expect([links.page, links.live.split(":")[0]]).toEqual([`https://dice.test/s/${game.id}`, "wss"]);
});
