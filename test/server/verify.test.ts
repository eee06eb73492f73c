// What it finds in a record is tested in unit/record.test.ts. This is the command around that.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FAMILY, times } from "../support/client";
import { newFolder, verify } from "../support/server";
import { server } from "../support/shared-server";

const game = await server.create({ ...FAMILY, targetScore: 1000 });
for (let turn = 0; turn < 10; turn++) await game.post("roll");
const record = { session: await game.read(), rounds: (await game.get("/rounds")).json.rounds };

function saved(content) {
  const path = join(newFolder(), "record.json");
  writeFileSync(path, content);
  return path;
}

test.each([
  ["a page's address", `${record.session.links.page}#lobby=ignored`],
  ["an API address", record.session.links.self],
  ["a file", saved(JSON.stringify(record))],
  ["a file that PowerShell saved", saved(Buffer.from(`\ufeff${JSON.stringify(record, null, 2)}`, "utf16le"))],
])("%s holds, and it says what that does not prove", async (_, source) => {
  expect(await verify(source)).toEqual([
    0,
    expect.stringMatching(
      /^The game passed the check: Run For It Family, playing. Rounds: 2. Turns: 10.\n.*does not prove.*cannot vouch for a roll that another device asked for.*not check the wording of explanations/s,
    ),
  ]);
});

test("it reads a game of more than one page", async () => {
  const long = await server.create({ game: "dice-duel" });
  await times(205, () => long.post("roll"));
  expect(await verify(long.created.session.links.page)).toEqual([0, expect.stringContaining("Rounds: 205.")]);
});

test("it reads from a server that drops a connection when it is used again", async () => {
  const [used, rounds] = [new Set(), [...record.rounds]];
  const busy = createServer(async ({ socket, url }, response) => {
    if (used.has(socket)) return socket.destroy();
    used.add(socket);
    response.end(JSON.stringify(url.includes("/rounds") ? { rounds: [rounds.shift()] } : record.session));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => busy.close());
  await once(busy, "listening");
  const address = `http://127.0.0.1:${busy.address().port}/s/${game.id}`;
  expect(await verify(address)).toEqual([0, expect.stringContaining("Rounds: 2.")]);
});

test.each([
  [
    "die",
    ({ rounds }) => rounds[1].rolls[0].dice.fill((rounds[1].rolls[0].dice[0] % 6) + 1, 0, 1),
    "Round 2: The dice",
  ],
  ["die, to a 7", ({ rounds }) => rounds[0].rolls[1].dice.fill(7, 0, 1), "rounds.0.rolls.1"],
])("a changed %s exits with 1, and is named", async (_, change, fault) => {
  const changed = structuredClone(record);
  change(changed);
  expect(await verify(saved(JSON.stringify(changed)))).toEqual([1, expect.stringContaining(fault)]);
});

test.each([
  [[], /^Usage/],
  [["a", "b"], /^Usage/],
  [["no-such-file"], /Cannot read no-such-file/],
  [[saved("<html>")], /is not JSON/],
  [[saved(JSON.stringify({ session: record.session }))], /see `rounds`/],
  [[`${server.origin}/s/made_up`], /no such session/],
  [[`${server.origin}/play/dice-duel`], /not a session's address/],
])("bad usage, case %#, exits with 2", async (args, cause) => {
  expect(await verify(...args)).toEqual([2, expect.stringMatching(cause)]);
});

test("the help lists the exit codes and the size limits", async () => {
  expect(await verify("--help")).toEqual([
    0,
    expect.stringMatching(/Exit codes:.*32,000,000 bytes.*10,000 characters in one text/s),
  ]);
});
