import { expect, test, vi } from "vitest";
import { hashToken } from "../../src/session/access";
import { countTo, FAMILY } from "../support/client";
import { call, create, createTable, inside, ORIGIN } from "../support/worker";

const linesOf = (text) => text.replace("\ufeff", "").split("\r\n").slice(0, -1);
const sheetOf = async (game) => linesOf((await game.get("/moves.csv")).text);

async function duelOf(rounds) {
  const game = await create({ game: "dice-duel" });
  const roll = { type: "roll", guess: null, seat: null, round: null, entropy: "" };
  await inside(game.id, async (session) => {
    for (let played = 0; played < rounds; played++)
      await session.applyV6(hashToken(game.token), roll, ORIGIN);
  });
  return game;
}

test("the sheet is a download that needs no token, and starts as a heading alone", async () => {
  const game = await create({ game: "dice-duel" });
  for (const method of ["GET", "HEAD"]) {
    const { status, headers } = await call(method, `${game.path}/moves.csv`);
    expect({ status, ...Object.fromEntries(headers) }).toMatchObject({
      status: 200,
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="dice-duel-${game.id.slice(0, 8)}-moves.csv"`,
      "x-content-type-options": "nosniff",
      "access-control-allow-origin": "*",
    });
  }
  expect(await sheetOf(game)).toEqual(["round,seat,name,die1,die2,points,score,standIn,id"]);
  await game.remove();
  expect((await game.get("/moves.csv")).code).toBe("not-found");
});

test("a guess has the dealer's dice and the current name, and a seat that was left has no row", async () => {
  const host = await createTable({ game: "odd-or-even" }, ["Ann", "Bob"]);
  await host.post("start");
  await host.guests[0].post("leave");
  await host.post("guess", { guess: "odd" });
  const { rolls, guesses, points } = (await host.post("stand-in")).json.lastRound;
  await host.post("rename", { name: "Jack" });
  expect(await sheetOf(host)).toEqual([
    "round,seat,name,die1,die2,guess,points,score,standIn,id",
    `1,0,Jack,${rolls[0].dice},odd,${points[0]},${points[0]},0,1`,
    `1,2,Bob,${rolls[0].dice},${guesses[2]},${points[2]},${points[2]},1,3`,
  ]);
});

test("the partial round is included, with the scores so far", async () => {
  const game = await create(FAMILY);
  for (let turn = 0; turn < 6; turn++) await game.post("roll");
  const { partialRound, players } = await game.read();
  expect((await sheetOf(game)).slice(5)).toEqual(
    ["Ann", "Bob"].map((name, seat) => {
      const { dice, points } = partialRound.rolls[seat];
      return `2,${seat},${name},${dice},${points},${players[seat].score},0,${seat + 1}`;
    }),
  );
});

test("a game of 10,000 rounds downloads whole", async () => {
  const game = await duelOf(10_000);
  const rows = (await sheetOf(game)).slice(1).map((line) => line.split(","));
  expect(rows.map(([round, seat]) => `${round},${seat}`)).toEqual(
    countTo(10_000).flatMap((round) => [`${round},0`, `${round},1`]),
  );
  expect(rows.slice(-2).map((row) => Number(row.at(-3)))).toEqual((await game.read()).lastRound.scores);
});

test("a download shows the game as it was when it began", async () => {
  const game = await duelOf(120);
  const before = await sheetOf(game);
  const during = await inside(game.id, async (session) => {
    const { csv } = await session.sheetV5();
    const roll = { type: "roll", guess: null, seat: null, round: null, entropy: "" };
    await session.applyV6(hashToken(game.token), roll, ORIGIN);
    return new Response(csv).text();
  });
  expect(linesOf(during)).toEqual(before);
  expect(await sheetOf(game)).toHaveLength(before.length + 2);
});

test("a download fails, and does not end short, if the game is erased meanwhile", async () => {
  const game = await duelOf(120);
  await inside(game.id, async (session) => {
    const reader = await (await session.sheetV5()).csv.getReader();
    await reader.read();
    await reader.read();
    await session.erase();
    await expect(reader.read()).rejects.toThrow();
  });
});

test("a game with a missing round is unavailable, and gives no sheet with a gap", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const game = await duelOf(120);
  await inside(game.id, (_, { storage }) => void storage.sql.exec("DELETE FROM log WHERE number = 70"));
  expect((await game.get("/moves.csv")).code).toBe("unavailable");
  logged.mockRestore();
});
