// Upgrades of what the fixtures do not hold. `server/formats.test.ts` opens whole sessions.

import { expect, test } from "vitest";
import { upgrade } from "../../src/store/formats";

const grants = [
  { role: "creator", tokenHash: "shared", ids: [1, 2] },
  { role: "guest", tokenHash: "own", ids: [3] },
  { role: "lobby", tokenHash: "code", ids: [] },
];
const players = [1, 0, 1].map((earlierWins, seat) => ({
  id: seat + 1,
  name: "A",
  kind: "human",
  earlierWins,
}));
const FORMAT_4 = { players, bench: [], grants, maxPlayers: 8, hosts: null };
const FORMAT_5 = {
  grants,
  earlierWinners: [
    { id: 1, tokenHash: "shared" },
    { id: 3, tokenHash: "own" },
  ],
};

test.each([
  [4, FORMAT_4],
  [5, FORMAT_5],
])("in format %i, a token that several people share leads back to nobody's wins", (format, table) => {
  expect(upgrade("table", table, format).earlierWinners).toMatchObject([
    { id: 1, tokenHash: null },
    { id: 3, tokenHash: "own" },
  ]);
});

test.each([
  [null, { hosts: "creator", codeHash: null }],
  ["everybody", { hosts: "everybody", codeHash: "code" }],
])("a lobby of format 4 whose hosts were %s becomes %j", (hosts, lobby) => {
  expect(upgrade("table", { ...FORMAT_4, hosts }, 4).lobby).toEqual({ ...lobby, maxPlayers: 8 });
});
