// Only Dicecup answers a visitor of the local server.

import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { fetchAlone } from "../support/fetch";
import { startServer } from "../support/server";
import { server } from "../support/shared-server";

test("no request makes the server call another", async () => {
  const calls = [];
  const other = createServer(({ url }, response) => response.end(`private ${calls.push(url)}`));
  await once(other.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => other.close());
  const host = `127.0.0.1:${other.address().port}`;

  const steering = [
    { host },
    ...["pages", "rest", "dicecup"].map((name) => ({ host, "mf-route-override": name })),
    { "mf-original-url": `http://${host}/x`, "mf-route-override": "pages" },
  ];
  const paths = ["/x", "/", "/s/x", "/docs", "/api/v1/openapi.json", `/api/v1/oembed?url=http://${host}/x`];
  for (const headers of steering)
    for (const path of paths)
      for (const init of [{}, { method: "POST", body: "a=1" }]) {
        const reply = await fetchAlone(server.origin + path, { ...init, headers });
        expect(await reply.text()).not.toMatch(/^private/);
      }
  expect(calls).toEqual([]);
  expect(await (await fetchAlone(`http://${host}/x`)).text()).toBe("private 1");
});

test.each([
  "/cdn-cgi/handler/scheduled",
  "/assets/",
  "/assets/..%2F..%2Fpackage.json",
  "/_headers",
  "/previews",
])("%s gets the page for what is missing", async (path) => {
  const reply = await fetchAlone(server.origin + path);
  expect([reply.status, await reply.text()]).toEqual([404, expect.stringContaining("Dicecup is starting")]);
});

test.skipIf(process.platform !== "linux")("only the trusted proxy can name a client", async () => {
  const { origin } = await startServer({ flags: ["--trust-proxy", "127.0.0.2"] });
  async function lookUp(localAddress, claimed) {
    const headers = { "cf-connecting-ip": claimed };
    return (await fetchAlone(`${origin}/api/v1/lobbies/none`, { localAddress, headers })).status;
  }
  let [minute, statuses] = [null, []];
  // The counts start over as the minute turns.
  while (minute !== Math.floor(Date.now() / 60_000)) {
    [minute, statuses] = [Math.floor(Date.now() / 60_000), []];
    const forger = `127.0.1.${(minute % 200) + 1}`;
    for (let count = 0; count < 300; count++) await lookUp(forger, "127.0.0.3");
    statuses = [
      await lookUp(forger, "127.0.0.4"),
      await lookUp("127.0.0.3", "127.0.0.3"),
      await lookUp("127.0.0.2", "127.0.0.3"),
      await lookUp("127.0.0.2", forger),
    ];
  }
  expect(statuses).toEqual([429, 404, 404, 429]);
});
