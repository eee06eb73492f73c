import { expect, test } from "vitest";
import { call, clientWith, create, ORIGIN } from "../support/worker";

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
    expect(headers.get("access-control-expose-headers")).toBe("ETag, Location, Retry-After, Allow");
  }
});

test.each(["/sessions/any", "/nothing"])(
  "a preflight of %s passes, with whatever headers it asks for",
  async (path) => {
    const asked = "authorization,hx-request,hx-target";
    const { status, headers } = await call("OPTIONS", path, {
      headers: { "access-control-request-headers": asked },
    });
    expect([
      status,
      headers.get("access-control-allow-origin"),
      headers.get("access-control-allow-headers"),
    ]).toEqual([204, "*", asked]);
    expect(headers.get("access-control-allow-methods")).toContain("DELETE");
  },
);

test("an ETag from the first release, whose replies had fewer fields, matches no more", async () => {
  const game = await create({ game: "dice-duel" });
  expect((await game.get("", { "if-none-match": '"1-json"' })).status).toBe(200);
});

test("the rate limit counts an IPv6 /64 as one address", async () => {
  const keys = [];
  const { call } = clientWith({
    REQUEST_LIMIT: { limit: async ({ key }) => ({ success: keys.push(key) > 0 }) },
  });
  const addresses = [
    "2001:db8:0:1::1",
    "2001:DB8::1:ffff:2:3:4",
    "2001:db8:0:2::1",
    "::ffff:192.0.2.1",
    "::ffff:192.0.2.2",
    "192.0.2.3",
  ];
  for (const address of addresses) await call("GET", "", { headers: { "cf-connecting-ip": address } });
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3, 4, 5]);
});

test("behind a proxy that ends TLS, links are https", async () => {
  const game = await create({ game: "dice-duel" });
  const { links } = (await game.get("", { "x-forwarded-proto": "https, http" })).json;
  expect([links.page, links.live.split(":")[0]]).toEqual([`https://dice.test/s/${game.id}`, "wss"]);
});
