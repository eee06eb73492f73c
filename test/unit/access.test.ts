// What a link and the tokens that a browser has saved give.

import { expect, test } from "vitest";
import { hashToken } from "../../src/session/access";
import { accessFrom, candidatesFor } from "../../src/web/match/access";
import { pureSession } from "../support/pure";

/** Ann, Bob and Bob's twin have played. The twin was removed in play, and an earlier twin in the lobby. */
const server = pureSession("run-for-it", { hosts: "everybody", players: [] });
for (const token of ["ann", "bob", "twin", "dead"])
  server.send(server.code, { type: "take-seat", tokenHash: hashToken(token) });
for (const command of [{ type: "leave", player: 4 }, { type: "start" }, { type: "leave", player: 3 }])
  server.send(server.token, command);
const session = { ...server.view(), id: "now", previousId: "before" };
const known = [
  ...["ann", "bob", "twin"].map((token, index) => ({ token, role: "guest", ids: [index + 1] })),
  { token: "CODE", role: "lobby", ids: [] },
];
const at = (id, ...tokens) => tokens.map((token) => ({ id, token, lobbyToken: "CODE" }));

test.each([
  ["nothing saved only watches", { id: "now" }, [], {}],
  ["the first saved token wins", { id: "now" }, at("now", "ann", "bob"), { token: "ann", lobby: "CODE" }],
  ["a dead token gives way", { id: "now" }, at("now", "dead", "bob"), { token: "bob", lobby: "CODE" }],
  ["a removed twin gives way", { id: "now" }, at("now", "twin", "bob"), { token: "bob", lobby: "CODE" }],
  ["a token that has not joined is kept", { id: "now" }, at("now", "new"), { token: "new", lobby: "CODE" }],
  ["the game before will do", { id: "now" }, at("before", "ann"), { token: "ann", lobby: "CODE" }],
  [
    "a code finds any game of its series",
    { lobbyToken: "CODE" },
    at("first", "ann"),
    { token: "ann", lobby: "CODE" },
  ],
  ["another table's place is not used", { id: "now" }, at("other", "ann"), {}],
  [
    "a token that is carried along wins",
    { id: "now", token: "bob" },
    at("now", "ann"),
    { token: "bob", lobby: "CODE" },
  ],
  [
    "a private link is only offered",
    { id: "now", offeredToken: "bob" },
    at("now", "ann"),
    { token: "ann", offer: "bob", lobby: "CODE" },
  ],
  [
    "one's own private link asks nothing",
    { id: "now", offeredToken: "ann" },
    at("now", "ann"),
    { token: "ann", lobby: "CODE" },
  ],
  [
    "a site's token is taken at once",
    { id: "now", offeredToken: "bob", isTrusted: true },
    [],
    { token: "bob" },
  ],
  ["the lobby's token is one wherever it stands", { id: "now", offeredToken: "CODE" }, [], { lobby: "CODE" }],
  ["a dead link is called bad", { id: "now", offeredToken: "dead" }, [], { isLinkBad: true }],
])("%s", (_, link, saved, expected) => {
  const access = accessFrom(candidatesFor(link, session, saved), session, known);
  expect({
    token: access.credentials?.token,
    offer: access.offer?.token,
    lobby: access.lobbyToken ?? undefined,
    isLinkBad: access.isLinkBad,
  }).toEqual(expected);
});
