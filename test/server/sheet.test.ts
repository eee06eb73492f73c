// The sheet as a teacher gets it: from the built server, and read by another program.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { countTo, times } from "../support/client";
import { fetchAlone } from "../support/fetch";
import { verify } from "../support/server";
import { server } from "../support/shared-server";

const READER = `
import csv, io, json, sys
file = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", newline="")
rows = csv.DictReader(file, strict=True)
print(json.dumps([{key: cell if key in ("name", "guess") else int(cell) for key, cell in row.items()} for row in rows]))`;

async function readInPython({ path }) {
  const response = await fetchAlone(`${server.origin}/api/v1${path}/moves.csv`);
  const input = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get("content-length")).toBe(String(input.length));
  expect([...input.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return JSON.parse(execFileSync("python3", ["-c", READER], { input, encoding: "utf8" }));
}

test.each([
  ["run-for-it", 10],
  ["run-for-it-family", 2],
])(
  "forty play %s for %d rounds with two stood in for, and verify and the sheet agree with the rounds",
  async (game, totalRounds) => {
    const names = countTo(40).map((number) => `Pupil ${number}`);
    const teacher = await server.createTable({ game, players: [], hosts: "creator", totalRounds }, names);
    const absent = [7, 39];
    const present = teacher.guests.filter((_, seat) => !absent.includes(seat));
    for (const round of countTo(totalRounds)) {
      await times(38, (at) => present[at].post("roll", { round, entropy: `pupil-${at}-${round}` }));
      expect((await teacher.read()).next).toMatchObject({ round, waitingFor: absent });
      await teacher.post("stand-in", { round });
    }

    expect(await verify(teacher.created.session.links.page)).toEqual([
      0,
      expect.stringMatching(
        new RegExp(
          `^The game passed the check: .*finished. Rounds: ${totalRounds}. Turns: ${totalRounds}.*Stand-ins: ${2 * totalRounds}`,
          "s",
        ),
      ),
    ]);
    const { rounds } = (await teacher.get("/rounds")).json;
    const rows = await readInPython(teacher);
    expect(rows).toHaveLength(40 * totalRounds);
    expect(rows).toEqual(
      rounds.flatMap(({ number, rolls, points, scores }) =>
        names.map((name, seat) => ({
          round: number,
          seat,
          name,
          ...Object.fromEntries(rolls[seat].dice.map((die, at) => [`die${at + 1}`, die])),
          points: points[seat],
          score: scores[seat],
          standIn: absent.includes(seat) ? 1 : 0,
          id: seat + 1,
        })),
      ),
    );
  },
);

test("Python reads awkward names, and none is a formula", async () => {
  const plain = ['Zoë, "Z"', "李雷", "李雷", "a=b"];
  const players = ["=1+1", "+1", "-1", "@A1", " \t=A1,B1", ...plain];
  const game = await server.create({ game: "odd-or-even", players });
  await times(players.length, (seat) => game.post("guess", { seat, guess: "odd" }));
  const names = (await readInPython(game)).map(({ name }) => name);
  expect(names).toEqual(["'=1+1", "'+1", "'-1", "'@A1", "'=A1,B1", ...plain]);
});

test("no piece of a name is a formula, whichever separator splits the file", async () => {
  const players = [
    "Ann;=1+1;",
    "Mila ;)",
    'x";+1',
    "x; -1",
    "＝1＋1",
    "x =1",
    "x,=1",
    "x|=1",
    "Anne-Marie - B",
  ];
  const game = await server.create({ game: "odd-or-even", players });
  await times(players.length, (seat) => game.post("guess", { seat, guess: "odd" }));
  const { text } = await game.get("/moves.csv");
  expect(text.split(";").filter((cell) => /^[\s"]*[=+\-@＝＋－＠]/.test(cell))).toEqual([]);
  expect(text.split(/[,;\s|]/).filter((cell) => /^"*[=＝]/.test(cell))).toEqual([]);
  expect(text).toContain('1,1,"Mila ;)",');
  expect((await readInPython(game)).map(({ name }) => name.replaceAll("'", ""))).toEqual(players);
});

test("a loss in Dice Duel is a number, and points are those of the player's own roll", async () => {
  const duel = await server.create({ game: "dice-duel" });
  await times(40, () => duel.post("roll"));
  const { rounds } = (await duel.get("/rounds")).json;
  const rows = await readInPython(duel);
  expect(rows.some(({ points }) => points < 0)).toBe(true);
  expect(rows).toMatchObject(
    rounds.flatMap(({ rolls, scores }) => rolls.map(({ seat, points }) => ({ points, score: scores[seat] }))),
  );
});
