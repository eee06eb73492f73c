// The rules of public/_headers, as Cloudflare's own asset server applies them.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { afterAll, expect, test } from "vitest";
import { newFolder } from "../support/server";

const sorted = newFolder();
cpSync("public", sorted, { recursive: true });
const rules = readFileSync("public/_headers", "utf8").split(/^(?=\/|https:)/m);
writeFileSync(join(sorted, "_headers"), rules.sort().join("\n"));

const { assetConfig } = JSON.parse(readFileSync("dist/settings.json", "utf8"));
const servers = ["public", sorted].map(
  (directory) => new Miniflare({ cf: {}, modules: true, script: "", assets: { directory, assetConfig } }),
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
