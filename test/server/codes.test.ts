import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { times } from "../support/client";
import { fetchAlone } from "../support/fetch";
import { startServer, verify } from "../support/server";
import { server as shared } from "../support/shared-server";

/** From the files, since the API cannot tell a dead code's entry from none. */
function storedCodes({ data }) {
  const script = `
import glob, sqlite3, sys
files = [name for name in glob.glob(sys.argv[1] + "/*.sqlite") if "metadata" not in name]
print(sum(sqlite3.connect(name).execute("SELECT count(*) FROM codes").fetchone()[0] for name in files))`;
  return Number(execFileSync("python3", ["-c", script, `${data}/sessions/dicecup-CodeDirectory`]));
}

test("after SIGKILL amid rematches and joins, each code leads to the last game or its rematch, and nobody who joined is lost", async () => {
  const server = await startServer({ flags: ["--no-rate-limit"] });
  const tables = await times(6, async () => ({ ...(await server.createTable()), games: 1, joined: [] }));
  async function playOn(table) {
    const game = server.handle(table.newest, table.token);
    await game.post("stop");
    const join = async () =>
      table.joined.push(...((await game.as(table.code).post("seats", { wait: true })).json.yourIds ?? []));
    const rematch = async () => Object.assign(table, { newest: (await game.post("rematch")).json.id });
    table.games++;
    await join();
    const outcomes = await Promise.allSettled(
      Array.from({ length: 20 }, (_, index) => (index === 5 ? rematch() : join())),
    );
    return outcomes.every(({ status }) => status === "fulfilled");
  }
  const playing = tables.map(async (table) => {
    table.newest = table.id;
    while (table.games < 200) {
      if (tables.every(({ games }) => games > 3)) void server.killGroup();
      if (!(await playOn(table).catch(() => false))) return "cut off";
    }
  });
  expect(await Promise.all(playing)).toEqual(tables.map(() => "cut off"));
  await server.exitCode;

  await startServer(server);
  for (const { lookUp, newest, token, joined } of tables) {
    const { session } = (await lookUp()).json;
    expect([session.id, session.previousId]).toContain(newest);
    const game = server.handle(newest, token);
    await game.post("stop");
    const next = await (await game.next()).read();
    expect((await lookUp()).json.session.id).toBe(next.id);
    expect(joined.length).toBeGreaterThan(0);
    expect([...next.players, ...next.bench].map(({ id }) => id)).toEqual(expect.arrayContaining(joined));
  }
});

test("a code outlives its first expiry while its game is played, and dead ones leave no rows, even across a restart", async () => {
  const flags = ["--session-ttl", "4"];
  const first = await startServer({ flags });
  const kept = await first.createTable();
  const { createdAt, expiresAt } = kept.created.session;
  expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBe(4000);
  const idle = await times(6, () => first.createTable());
  expect(storedCodes(first)).toBe(7);
  let renames = 0;
  const keepAlive = async () => {
    await kept.post("rename", { name: `Name ${renames++}` });
    return storedCodes(first);
  };
  await expect.poll(keepAlive, { interval: 700 }).toBe(1);
  expect([(await kept.lookUp()).status, (await idle[0].lookUp()).status]).toEqual([200, 404]);

  await first.killGroup();
  const second = await startServer({ ...first, flags });
  await expect.poll(() => storedCodes(second), { interval: 700 }).toBe(0);
  expect(first.stderr + second.stderr).not.toMatch(/event|error/i);
});

test("a code's page has the table's preview and is not indexed, and `verify` counts its stand-ins", async () => {
  const host = await shared.createTable({ totalRounds: 2 }, [..."ABCDEFGH"]);
  const page = await fetchAlone(`${shared.origin}/j/${host.code.toLowerCase().replace("-", "%20")}`);
  expect([page.status, page.headers.get("x-robots-tag")]).toEqual([200, "noindex"]);
  expect(await page.text()).toContain('"og:title" content="Run For It with Host, A, B and 6 others"');
  expect((await fetchAlone(`${shared.origin}/j/%E0%A4%A`)).status).toBe(200);

  for (const action of ["start", "roll", "stand-in", "stand-in"]) await host.post(action);
  expect(await verify(host.created.session.links.page)).toEqual([
    0,
    expect.stringMatching(/finished\. Rounds: 2\. Turns: 2\..*Stand-ins: 17\./s),
  ]);
});
