// The recipe of docs/trusted-score.md, as it is written there.

import { expect } from "vitest";
import { expectPrompt, expectText, inAnotherTab, newPage, press, test, visit } from "../support/browser";
import { blockIn } from "../support/docs";
import { startServer } from "../support/server";
import { serveAt } from "../support/site";

const server = await startServer();
const recipe = (language) =>
  blockIn("docs/trusted-score.md", language).replaceAll("https://dice.example", server.origin);
const JILL = { id: 7, name: "Jill" };

function startSite() {
  const site = { awards: [], settled: 0 };
  const code = `${recipe("js").replaceAll("export ", "")}; return { gameFor, settle };`;
  const { gameFor, settle } = new Function("award", "setInterval", code)(
    (...award) => site.awards.push(award),
    (task) => Object.assign(site, { aMinutePasses: task }),
  );
  serveAt("/settle", async (_, response) => {
    await settle(JILL.id);
    site.settled++;
    response.end();
  });
  site.url = serveAt("/prize", async (_, response) => {
    const { id, token } = await gameFor(JILL);
    response
      .setHeader("content-type", "text/html")
      .end(recipe("html").replace("SESSION_ID", id).replace("TOKEN", token));
  });
  site.game = async () => server.handle((await gameFor(JILL)).id, (await gameFor(JILL)).token);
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
