// Only Dicecup answers a visitor of the local server.

import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { fetchAlone } from "../support/fetch";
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
