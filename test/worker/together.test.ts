import { expect, test } from "vitest";
import { countTo } from "../support/client";
import { createTable, greet } from "../support/worker";

test("nobody can read a pupil's roll or entropy before the round is complete", async () => {
  const names = countTo(40).map((number) => `Pupil ${number}`);
  const teacher = await createTable({ players: [], hosts: "creator" }, names);
  const [last, ...others] = teacher.guests;
  const projector = await greet(teacher.id, teacher.token);
  const paths = ["", "?format=text", "/rounds", "/rounds?format=text", "/moves.csv"];
  const readAll = () => Promise.all(paths.map(async (path) => (await teacher.get(path)).text));

  const replies = [];
  for (const [at, pupil] of others.entries()) {
    const move = { round: 1, entropy: `secret-${at}` };
    replies.push((await pupil.post("roll", move)).text, (await pupil.post("roll?format=text", move)).text);
  }
  // A right guess at the entropy must look like a wrong one.
  for (const other of [teacher, teacher.door, last, others[1]]) {
    const retry = (entropy) => other.post("roll", { round: 1, seat: 1, entropy });
    const [right, wrong] = [await retry("secret-0"), await retry("other")];
    expect([right.code, right.text]).toEqual(["forbidden", wrong.text]);
  }
  const pending = await teacher.read();
  expect(pending).toMatchObject({ next: { waitingFor: [0] }, lastRound: null, partialRound: null });
  expect(pending.players.map(({ score }) => score)).toEqual(names.map(() => 0));
  await expect.poll(projector.versions).toContain(pending.version);
  const before = await readAll();
  const shown = [...replies, ...before, ...projector.messages].join("\n");

  const {
    proofs: [proof],
  } = (await last.post("roll", { round: 1 })).json.lastRound;
  const after = await readAll();
  const dice = /[1-6]([, ][1-6]){5}/;
  // A list of seats looks like dice too.
  expect(shown.replace(/"(waitingFor|leaders)":\[.*?\]/g, "")).not.toMatch(dice);
  for (const secret of ["secret-", proof.seed]) expect(shown).not.toContain(secret);
  // The status in text has scores, and never dice.
  for (const text of after.toSpliced(1, 1)) expect(text).toMatch(dice);
  expect(proof.entropy).toEqual(["", ...others.map((_, at) => `secret-${at}`)]);
});
