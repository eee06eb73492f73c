// The recipe of docs/trusted-score.md, as it is written there.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { expectPrompt, expectText, inAnotherTab, newPage, press, test, visit } from "../support/browser";
import { blockIn } from "../support/docs";
import { fetchAlone } from "../support/fetch";
import { server } from "../support/shared-server";
import { serveAt } from "../support/site";

const recipe = (language) =>
  blockIn("docs/trusted-score.md", language).replaceAll("https://dice.example", server.origin);
const JILL = { id: 7, name: "Jill" };

function startSite({ user = JILL, send = fetchAlone } = {}) {
  const site = { awards: [], settled: 0 };
  const code = `${recipe("js").replaceAll("export ", "")}; return { gameFor, settle };`;
  const { gameFor, settle } = new Function("award", "setInterval", "fetch", code)(
    (...award) => site.awards.push(award),
    (task) => Object.assign(site, { aMinutePasses: task }),
    send,
  );
  serveAt("/settle", async (_, response) => {
    await settle(user.id);
    site.settled++;
    response.end();
  });
  site.url = serveAt("/prize", async (_, response) => {
    const { id, token } = await gameFor(user);
    response
      .setHeader("content-type", "text/html")
      .end(recipe("html").replace("SESSION_ID", id).replace("TOKEN", token));
  });
  site.game = async () => server.handle((await gameFor(user)).id, (await gameFor(user)).token);
  site.score = async () => (await (await site.game()).read()).players[0].score;
  return site;
}

test("with two tabs open, the prize is awarded once", async () => {
  const site = startSite();
  const page = await newPage();
  const [tab] = await Promise.all([inAnotherTab(page, site.url), page.goto(site.url)]);
  await expectPrompt(tab.frameLocator("iframe"), "your roll");
  await press(page.frameLocator("iframe"), "Roll", "Roll", "Roll");
  await expect.poll(() => site.settled).toBe(2);
  await site.aMinutePasses();
  expect(site.awards).toEqual([[JILL.id, await site.score()]]);
});

test("a reload during the last roll fires no event, and the prize is awarded all the same", async () => {
  const site = startSite();
  const page = await visit(site.url);
  const frame = page.frameLocator("iframe");
  await press(frame, "Roll", "Roll");
  await expectText(frame, ".heading", "Round 3 of 3");
  await site.aMinutePasses();
  await page.goto("about:blank");
  await (await site.game()).post("roll");
  await page.goto(site.url);
  await expectPrompt(frame, "Final score");
  expect(site.awards).toEqual([]);

  await site.aMinutePasses();
  expect(site.awards).toEqual([[JILL.id, await site.score()]]);
});

const FAMILY = "👨‍👩‍👧‍👦";

test.for([
  ["is short", "Jill", "Jill"],
  ["is too long", "x".repeat(41), "x".repeat(40)],
  ["has an emoji at the cut", `${"x".repeat(39)}${FAMILY}y`, "x".repeat(39) + FAMILY],
  ["is 41 flags", "🇳🇿".repeat(41), "🇳🇿".repeat(40)],
  ["is missing", null, "Player 1"],
  ["is empty", "", "Player 1"],
  ["is invisible", " \u200b\u2800", "Player 1"],
  ["has a line break", "Jill\nHill", "Player 1"],
  ["overrides the direction", "Jill\u202e", "Player 1"],
  ["has half an emoji", "Jill\ud83c", "Player 1"],
  ["has too many accents", `x${"\u0301".repeat(700)}`, "Player 1"],
  ["is larger than a request may be", `x${"\u0301".repeat(9000)}`, "Player 1"],
])("a user whose name %s gets a game", async ([, name, shown]) => {
  const game = await startSite({ user: { id: 8, name } }).game();
  expect((await game.read()).players).toMatchObject([{ name: shown, kind: "human" }]);
});

test("a request that fails throws the API's explanation", async () => {
  const send = (url, init) => fetchAlone(url, { ...init, body: init.body.replace("run-for-it", "pig") });
  await expect(startSite({ send }).game()).rejects.toThrow(/answered 400: .*must be dice-duel/);
});

test("a failure that is not JSON keeps its text, and does not use up the try", async () => {
  const replies = [new Response("Bad Gateway", { status: 502 })];
  const site = startSite({ send: async (url, init) => replies.pop() ?? fetchAlone(url, init) });
  await expect(site.game()).rejects.toThrow("Dicecup answered 502: Bad Gateway");
  expect((await (await site.game()).read()).players[0].name).toBe("Jill");
});

async function roll(game, times) {
  for (let count = 0; count < times; count++) expect((await game.post("roll")).status).toBe(200);
}

test("a new name and a longer rematch of another game change neither the winner nor the score", async () => {
  const site = startSite();
  const game = await site.game();
  expect((await game.post("rename", { name: "Jack" })).status).toBe(200);
  await roll(game, 3);
  const score = await site.score();
  await roll(await game.next({ game: "run-for-it-family", totalRounds: 20 }), 20);
  await site.aMinutePasses();
  await site.aMinutePasses();
  expect(site.awards).toEqual([[JILL.id, score]]);
});

test.for(["kept", "deleted"])("a game that is stopped and %s wins nothing by its rematch", async (fate) => {
  const site = startSite();
  const game = await site.game();
  await roll(game, 2);
  await game.post("stop");
  await roll(await game.next(), 3);
  if (fate === "deleted") expect((await game.remove()).status).toBe(204);
  await site.aMinutePasses();
  expect(site.awards).toEqual([]);
  expect((await site.game()).id).toBe(game.id);
});

test("the page's chances of a tie follow from the odds", async () => {
  const { outcomes, distribution } = (await server.call("GET", "/games/run-for-it/odds")).json;
  function tiePercent(rounds) {
    let waysByScore = [1n];
    for (let round = 0; round < rounds; round++) {
      const next = [];
      waysByScore.forEach((ways, score) => {
        for (const { points, count } of distribution)
          next[score + points] = (next[score + points] ?? 0n) + ways * BigInt(count);
      });
      waysByScore = next;
    }
    const ties = waysByScore.reduce((sum, ways) => sum + ways * ways, 0n);
    return ((100 * Number(ties)) / outcomes ** (2 * rounds)).toFixed(1);
  }
  expect(readFileSync("docs/trusted-score.md", "utf8")).toContain(
    `tie in ${tiePercent(3)}% of three-round games, and ${tiePercent(10)}% of ten-round games`,
  );
});
