// `dicecup verify` in a small heap, on the largest games and on records made to exhaust it.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { turnKey } from "../../src/audit/fairness-log";
import { hashToken } from "../../src/session/access";
import { pureSession } from "../support/pure";
import { launch, newFolder } from "../support/server";

async function verify(source) {
  const run = launch(["verify", source], [process.execPath, "--max-old-space-size=256", "dist/cli.js"]);
  return [await run.exitCode, run.stdout + run.stderr];
}

function verifyText(text) {
  const path = join(newFolder(), "record.json");
  writeFileSync(path, text);
  return verify(path);
}

/** With the longest entropy, and the notes of a page that made every move. */
function savedAtItsEnd(game, request) {
  const session = pureSession(game, request);
  // A lobby keeps one seat for a guest.
  if (request.hosts) {
    session.send(session.code, { type: "take-seat", name: "Guest", tokenHash: hashToken("guest") });
    session.send(session.token, { type: "start" });
  }
  const entropy = "e".repeat(64);
  while (session.state.progress.status === "playing") {
    for (const seat of session.view().next.waitingFor)
      session.send(seat === 39 ? "guest" : session.token, { type: "roll", seat, entropy });
  }
  const record = session.record();
  const notes = record.rounds.flatMap(({ number, proofs }) =>
    proofs.map(({ commitment, entropy: bySeat }, index) => {
      const sent = bySeat.flatMap((text, seat) => (text ? [{ seat, entropy, isAccepted: true }] : []));
      return [turnKey(number, index), { commitment, sent }];
    }),
  );
  return JSON.stringify({ ...record, witnessed: Object.fromEntries(notes) });
}

const seats = (count, kind) => Array(count).fill({ kind });

test.each([
  ["10,000 rounds of eight seats", { players: [{}, ...seats(7, "computer")] }, "finished. Rounds: 10000."],
  ["40 people to 1000", { hosts: "creator", players: Array(39).fill({}), targetScore: 1000 }, "finished."],
])("the record of %s holds", async (_, request, outcome) => {
  const text = savedAtItsEnd("run-for-it", request);
  expect(await verifyText(text)).toEqual([
    0,
    expect.stringContaining(`passed the check: Run For It, ${outcome}`),
  ]);
});

const session = pureSession("run-for-it").view();
const list = (count, item) => `[${Array(count).fill(item)}]`;
const recordOf = (rounds) => `{"session":${JSON.stringify(session)},"rounds":${rounds}}`;

test.each([
  ["10,000 rounds", () => recordOf(list(1_000_000, "{}"))],
  ["32,000,000 bytes", () => " ".repeat(32_000_001)],
  ["10,000 values in one round", () => recordOf(`[{"rolls":${list(1_000_000, "{}")}}]`)],
  ["10,000 values in one round", () => "[".repeat(1_000_000)],
  ["500,000 objects", () => recordOf(list(200, list(3000, "{}")))],
  ["1,000,000 fields", () => recordOf(list(200, `{${Array(6000).fill('"a":0')}}`))],
  ["3,000,000 values", () => recordOf(list(400, list(9000, 0)))],
  ["100,000 noted turns", () => `{"witnessed":{${Array(100_001).fill('"1.0":0')}}}`],
  ["10,000 characters", () => recordOf(`["${"e".repeat(10_001)}"]`)],
])("case %#: a file past the limit of %s exits with 2", async (limit, make) => {
  expect(await verifyText(make())).toEqual([2, expect.stringContaining(`The limit is ${limit}`)]);
});

test("millions of errors within the limits are reported as the first", async () => {
  const text = recordOf(list(300, `{"rolls":${list(9000, 0)}}`));
  expect(await verifyText(text)).toEqual([1, expect.stringContaining("`rounds.0.number`")]);
});

test.each([
  ["10,000 rounds", 10_001, "{}"],
  ["10,000 rounds", 5, `{"rounds":${list(1_000_000, "{}")}}`],
  ["32,000,000 bytes", 10, `{"rounds":[{}]}${" ".repeat(8_000_000)}`],
])("case %#: a server past the limit of %s exits with 2", async (limit, roundsPlayed, page) => {
  const server = createServer(({ url }, response) =>
    response.end(url.includes("/rounds") ? page : JSON.stringify({ ...session, roundsPlayed })),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}/s/any`;
  expect(await verify(address)).toEqual([2, expect.stringContaining(`The limit is ${limit}`)]);
});
