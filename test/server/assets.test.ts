import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PROBLEMS } from "../../src/api/http/problem";
import cases from "../cases/rules.json";
import { fetchAlone } from "../support/fetch";
import { server } from "../support/shared-server";

const { origin } = server;
const get = (path, headers) => fetchAlone(origin + path, { headers });

test.each([
  "/",
  "/play/dice-duel",
  "/s/any",
  "/docs",
  "/embed/dice-duel",
  "/embed/dice-duel?theme=dark",
  "/nothing/here",
])("%s has a strict policy, which lets other sites frame only an embed", async (path) => {
  const { status, headers } = await get(path);
  const policy = headers.get("content-security-policy");
  expect([status, headers.get("content-type")]).toEqual([
    path.startsWith("/nothing") ? 404 : 200,
    "text/html; charset=utf-8",
  ]);
  // An embed also names this very host, for WebKit's sandbox.
  const withoutOwnHost = policy.replace(/ (https?|wss?):\/\/127\.0\.0\.1:\*\/(assets|api)\//g, "");
  expect(withoutOwnHost).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(withoutOwnHost).not.toMatch(/unsafe|\*|,|:/);
  expect(withoutOwnHost !== policy).toBe(path.startsWith("/embed/"));
  expect(policy.includes("frame-ancestors 'none'")).toBe(!path.startsWith("/embed/"));
});

test.each(["/", "/play/dice-duel", "/docs"])(
  "%s names one script and one stylesheet, which are cached for good",
  async (path) => {
    const page = await get(path);
    const assets = (await page.text()).match(/\/assets\/[^"]+/g);
    expect(assets).toEqual([expect.stringMatching(/-\w{8}\.css$/), expect.stringMatching(/-\w{8}\.js$/)]);
    for (const asset of assets) expect((await get(asset)).headers.get("cache-control")).toMatch(/immutable$/);
    for (const changing of [page, await get("/embed.js"), await get("/assets/openapi.json")])
      expect(changing.headers.get("cache-control")).not.toMatch(/immutable/);
  },
);

test("an API URL typed in a browser gives JSON", async () => {
  const typed = { accept: "text/html,*/*;q=0.8", "sec-fetch-mode": "navigate" };
  expect((await (await get("/api/v1", typed)).json()).name).toBe("Dicecup");
  expect((await (await get("/api/v1/nothing", typed)).json()).code).toBe("not-found");
});

test("the reference describes every error code at the address in its type", async () => {
  const html = await (await get("/docs")).text();
  for (const code of Object.keys(PROBLEMS)) expect(html).toContain(`id="${code}"`);
});

async function outcomes(game) {
  const [header, ...rows] = (await (await get(`/outcomes/${game}.csv`)).text())
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]])));
}

test("the outcome files hold every roll, with the known values", async () => {
  const duel = cases["dice-duel"].rolls.map(({ dice, rule, points }) => ({
    die1: `${dice[0]}`,
    die2: `${dice[1]}`,
    rule,
    points: `${points}`,
  }));
  expect(await outcomes("dice-duel")).toMatchObject(duel);
  expect((await outcomes("odd-or-even")).map((row) => row.parity).join()).toBe(
    duel.map(({ die1, die2 }) => ((+die1 + +die2) % 2 ? "odd" : "even")).join(),
  );

  for (const game of ["run-for-it", "run-for-it-family"]) {
    const counts = {};
    for (const { points } of await outcomes(game)) counts[points] = (counts[points] ?? 0) + 1;
    expect(counts).toEqual(cases[game].countByPoints);
  }
  expect(await (await get("/outcomes/run-for-it-family.csv")).text()).toContain(
    "\n1,2,1,2,3,4,1 2 5 6;3 4,30\n",
  );
});

test.each([
  ["dist/worker.js", 100_000],
  ["public/embed.js", 2200],
])("%s is at most %d bytes gzipped", (path, limit) => {
  expect(gzipSync(readFileSync(path)).length).toBeLessThanOrEqual(limit);
});

// Firefox 102 is tested for real, but Safari cannot be.
test("the page and the element use nothing that is known to be missing from Safari 15.6", async () => {
  const assets = (await (await get("/")).text()).match(/\/assets\/[^"]+/g);
  const tooNew =
    /\.(toSorted|toReversed|toSpliced|with|canParse)\(|AbortSignal\.|\(\?<[=!]|light-dark\(|color-mix\(|\dcq[iw]\b|overflow[-x]*:clip/g;
  for (const path of [...assets, "/embed.js"])
    expect((await (await get(path)).text()).match(tooNew), path).toBeNull();
});
