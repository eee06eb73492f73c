// The rules of public/_headers, as Cloudflare's own asset server applies them, and as the local server does.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Miniflare } from "miniflare";
import { afterAll, expect, test } from "vitest";
import { fetchAlone } from "../support/fetch";
import { newFolder } from "../support/server";
import { server as local } from "../support/shared-server";

const sorted = newFolder();
cpSync("public", sorted, { recursive: true });
const rules = readFileSync("public/_headers", "utf8").split(/^(?=\/|https:)/m);
writeFileSync(join(sorted, "_headers"), rules.sort().join("\n"));

const assetConfig = { not_found_handling: "404-page" };
const servers = ["public", sorted].map(
  (directory) =>
    new Miniflare({ cf: {}, modules: true, script: "export default {}", assets: { directory, assetConfig } }),
);
afterAll(() => Promise.all(servers.map((server) => server.dispose())));

/** Which must be the same in both orders. */
async function headersAt(path, host = "dice.test") {
  const [inFileOrder, inSortedOrder] = await Promise.all(
    servers.map(async (server) => {
      const response = await server.dispatchFetch(`https://${host}${path}`, { redirect: "manual" });
      await response.arrayBuffer();
      const { etag: _, ...headers } = Object.fromEntries(response.headers);
      return { status: response.status, ...headers };
    }),
  );
  expect(inSortedOrder).toEqual(inFileOrder);
  return inFileOrder;
}

const policyAt = async (path, host) => (await headersAt(path, host))["content-security-policy"];

test.each([
  "/leak/embed/leak",
  "/leak.leak/embed/leak",
  "//leak/embed/leak",
  "/leak;script-src%20*/embed/leak",
  "/leak%2Fembed%2Fleak",
  "/%65mbed/leak",
  "/s/leak/embed/leak",
  "/assets/leak/embed/leak.js",
])("%s is no embed, and none of it reaches a header", async (path) => {
  // The asset server itself redirects to a path's usual spelling, on the same host.
  const { location = "/here", ...headers } = await headersAt(path);
  expect(location).toMatch(/^\/\w/);
  expect(JSON.stringify(headers)).not.toContain("leak");
  expect(await policyAt(path)).toBe(await policyAt("/docs"));
  expect(await policyAt(path)).toMatch(/^[^,]*; frame-ancestors 'none'$/);
});

test.each(["/embed/leak/embed/leak", "/embed/leak/", "/embed/..%2Fleak", "/embed/:a$&leak"])(
  "%s has the headers of any embed",
  async (path) => expect(await headersAt(path)).toEqual(await headersAt("/embed/dice-duel")),
);

test.each(["localhost", "dice.test", "dicecup.some-one.workers.dev", "127.0.0.1", "a.b.c.d.e.f.g.test"])(
  "an embed on %s has one policy, which names that host",
  async (host) => {
    const policy = await policyAt("/embed/dice-duel", host);
    expect(new Set(policy.match(/(?<=:\/\/)[^:]*/g))).toEqual(new Set([host]));
    expect(policy).not.toMatch(/,|frame-ancestors/);
  },
);

test("a script or a stylesheet is cached for good, and a missing one is not", async () => {
  for (const path of readFileSync("public/shell.html", "utf8").match(/\/assets\/[^"]+/g)) {
    expect((await headersAt(path))["cache-control"]).toBe("public, max-age=31536000, immutable");
    const missing = await headersAt(path.replace("-", "-0"));
    expect([missing.status, missing["cache-control"]]).toEqual([404, expect.not.stringMatching(/immutable/)]);
  }
});

const BUILT = readdirSync("public", { recursive: true }).map((name) => `/${name}`);
const PAGES = ["/", "/play/dice-duel", "/s/any", "/j/any"];
const OTHERS = [
  ...["/docs", "/docs/", "/docs.html?a=1", "/docs/index.html", "/index", "/shell", "/404", "/%64ocs"],
  ...["/embed/dice-duel", "/embed/", "/embed", "/play", "/api", "/nothing", "/assets/", "/assets/none.js"],
  ...["/cdn-cgi-like", "/constructor", "/sessions/dicecup-GameSession", "/worker.js"],
];

async function outlineOf(response) {
  const ofTheLine = /^(connection|content-length|transfer-encoding|cf-cache-status|mf-.*|allow|vary)$/;
  const { etag, ...headers } = Object.fromEntries(
    [...response.headers].filter(([name]) => !ofTheLine.test(name)),
  );
  const body = Buffer.from(await response.arrayBuffer()).toString("latin1");
  return { status: response.status, headers, hasEtag: Boolean(etag), body };
}

test.each(["GET", "HEAD", "POST"])(
  "every built file and page answers %s as on Cloudflare",
  async (method) => {
    const { origin } = await servers[0].ready;
    for (const path of [...BUILT, ...OTHERS, ...(method === "POST" ? [] : PAGES)]) {
      const [ours, theirs] = await Promise.all(
        [local.origin, origin].map(async (at) => outlineOf(await fetchAlone(at + path, { method }))),
      );
      // The Worker writes a link preview into these, here and on Cloudflare.
      const preview = PAGES.includes(path) && { hasEtag: false, body: ours.body };
      expect(ours, path).toEqual({ ...theirs, ...preview });
    }
  },
);

test("a file is compressed for a client that asks, and is not sent again to one that has it", async () => {
  const get = (path, headers) => fetchAlone(local.origin + path, { headers });
  const zipped = await get("/embed.js", { "accept-encoding": "gzip, deflate, br" });
  expect(gunzipSync(await zipped.arrayBuffer())).toEqual(readFileSync("public/embed.js"));
  const again = await get("/embed.js", { "if-none-match": zipped.headers.get("etag") });
  expect([again.status, again.headers.get("access-control-allow-origin")]).toEqual([304, "*"]);
  expect((await get("/docs", { "if-none-match": zipped.headers.get("etag") })).status).toBe(200);

  const encodings = [
    ["/", "br", "br"],
    ["/api/v1/games", "gzip", "gzip"],
    ["/embed.js", "gzip;q=0, deflate", null],
    ["/previews/dicecup.png", "gzip", null],
  ];
  for (const [path, accepted, sent] of encodings)
    expect((await get(path, { "accept-encoding": accepted })).headers.get("content-encoding"), path).toBe(
      sent,
    );
});

test("a cache can tell a compressed reply from a plain one, and so can a 304", async () => {
  const { path } = await local.create({ game: "dice-duel" });
  for (const url of [`${local.origin}/embed.js`, `${local.origin}/api/v1${path}`]) {
    const etags = [];
    for (const headers of [{}, { "accept-encoding": "gzip" }]) {
      const whole = await fetchAlone(url, { headers });
      const etag = whole.headers.get("etag");
      const again = await fetchAlone(url, { headers: { ...headers, "if-none-match": etag } });
      expect([again.status, again.headers.get("etag")]).toEqual([304, etag]);
      for (const reply of [whole, again]) expect(reply.headers.get("vary")).toContain("Accept-Encoding");
      etags.push(etag);
    }
    expect(etags).toEqual([expect.stringMatching(/^"/), `W/${etags[0]}`]);
  }
});
