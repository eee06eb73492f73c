// The rollback of docs/self-hosting.md: the last release, on its own workerd, opens what this build has written.

import { expect, test } from "vitest";
import { rolledBackCommand } from "../support/release";
import { startServer } from "../support/server";

test("a data folder that this build has written opens in the last release", async () => {
  const command = rolledBackCommand();
  const before = await startServer({ command });
  const untouched = await before.createTable({}, ["Ann"]);
  const played = await before.create({ game: "dice-duel" });
  await before.killGroup();

  const upgraded = await startServer(before);
  expect((await untouched.lookUp()).json.session.id).toBe(untouched.id);
  const afterRoll = (await played.post("roll", { round: 1 })).json;
  const created = await upgraded.createTable({}, ["Bob"]);
  await upgraded.killGroup();

  const rolledBack = await startServer({ ...before, command });
  expect((await untouched.lookUp()).json.session.id).toBe(untouched.id);
  expect((await untouched.post("start")).json.status).toBe("playing");
  expect(rolledBack.stderr).toBe("");
  // These are in a newer format, so they wait for the next upgrade.
  for (const reply of [await played.get(), await created.lookUp()])
    expect(reply.json.detail).toMatch(/^A newer release of Dicecup stored this session/);
  await rolledBack.killGroup();

  await startServer(before);
  expect(await played.read()).toEqual(afterRoll);
  expect((await created.lookUp()).json.session.id).toBe(created.id);
  expect((await untouched.post("roll")).status).toBe(200);
});
