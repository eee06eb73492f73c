import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { app } from "../../src/api/app";
import { create, ORIGIN } from "../support/worker";

function fail() {
  throw new Error("Out of order");
}

test.each([
  ["the limiter refuses", { REQUEST_LIMIT: { limit: async () => ({ success: false }) } }],
  ["the limiter fails", { REQUEST_LIMIT: { limit: fail } }],
  ["the objects fail", { SESSIONS: { idFromString: fail, get: fail } }],
])("pages are served with tags when %s", async (_, broken) => {
  const { id } = await create({ game: "dice-duel" });
  for (const path of ["/", `/s/${id}`]) {
    const response = await app.fetch(new Request(ORIGIN + path), { ...env, ...broken });
    expect([response.status, await response.text()]).toEqual([
      200,
      expect.stringContaining(`content="${ORIGIN}/previews/dicecup.png"`),
    ]);
  }
});
