// What the page at /docs learns from real replies, and makes of what is pasted into it.

import { expect, test } from "vitest";
import { NO_SESSION, takeReply } from "../../src/web/reference/carried";
import { faultInHeaders, headerIn, tokenIn, unwrapped } from "../../src/web/reference/pasted";
import { call, handle } from "../support/worker";

test.for(["json", "text"])("it carries a table from its %s replies into a rematch", async (format) => {
  const learn = async (before, method, path, options) =>
    takeReply(before, (await call(method, `${path}?format=${format}`, options)).text);
  const labelsOf = ({ tokens }) => tokens.map(({ label }) => label);

  const body = { game: "run-for-it", players: ["Jack"], hosts: "everybody" };
  const created = await learn(NO_SESSION, "POST", "/sessions", { body });
  const { id, token, code } = created;
  expect([labelsOf(created), (await handle(id, token).seats()).json.role]).toEqual([["creator"], "creator"]);
  expect(await learn(created, "GET", `/lobbies/${code}`)).toEqual(created);

  const stranger = await learn(NO_SESSION, "GET", `/lobbies/${code.toLowerCase()}`);
  expect(stranger).toEqual({ id, code, tokens: [], token: "" });
  const seated = await learn(stranger, "POST", `/sessions/${id}/seats`, { token: code });
  expect([labelsOf(seated), (await handle(id, seated.token).seats()).json.role]).toEqual([
    ["guest 1"],
    "guest",
  ]);

  await handle(id, token).post("stop");
  const next = await learn(created, "POST", `/sessions/${id}/rematch`, { token });
  expect(next).toEqual({ ...created, id: (await handle(id).read()).rematchId });
});

test.for(["“3f9a”", ' "3f9a" ', "‘3f9a’\u200b", "Bearer 3f9a"])(
  "the token %j is read without its wrapping",
  (text) => {
    expect(tokenIn(text)).toBe("3f9a");
  },
);

test("an id loses its quotes, and an ETag keeps them", () => {
  expect([unwrapped("“3f9a”"), headerIn("W/“7”")]).toEqual(["3f9a", 'W/"7"']);
});

test("a character that no header can carry is named with its field", () => {
  expect(faultInHeaders({ Authorization: "Bearer 3f…" })).toMatch("The token has “…” (U+2026)");
  expect(faultInHeaders({ "If-None-Match": "→" })).toMatch("If-None-Match has “→”");
});
