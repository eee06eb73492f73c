import { expect } from "vitest";
import { button, expectText, invite, open, press, seatAt, test, visit } from "../support/browser";
import { blockIn } from "../support/docs";
import { server } from "../support/shared-server";
import { serveAt, siteWith } from "../support/site";

test("an embed with a wrong token neither scrolls its site nor takes the focus", async () => {
  const game = await server.create({ game: "run-for-it" });
  const element = `<dice-game session="${game.id}" token="wrong"></dice-game>`;
  const page = await visit(
    siteWith(
      `<input autofocus><div style="height:3000px"></div><script src="${server.origin}/embed.js"></script>${element}`,
    ),
  );
  const frame = page.frameLocator("iframe");
  await expectText(frame, "[role=alert]", "it is damaged");
  await game.post("roll");
  await expectText(frame, ".heading", "Round 2");
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "INPUT"]);
});

test("in a sandbox, a download link says what to do in its place, and the game stays", async () => {
  const page = await visit(
    siteWith(
      `<iframe sandbox="allow-scripts" width="400" height="740" src="${server.origin}/embed/dice-duel"></iframe>`,
    ),
  );
  const frame = page.frameLocator("iframe");
  await open(frame, "Rules and odds");
  await frame.getByRole("link", { name: /CSV/ }).click();
  await expectText(
    frame,
    ".panel [role=status]",
    new RegExp(`Open this address in a new tab.${server.origin}/outcomes/dice-duel.csv`),
  );
});

test("when a friend starts the next game, an open rename field does not take the site's typing", async () => {
  const html = `<script src="${server.origin}/embed.js"></script><dice-game rounds="1"></dice-game><div style="height:3000px"></div><textarea></textarea>`;
  const page = await visit(siteWith(html));
  const frame = page.frameLocator("iframe");
  const friend = await seatAt(server, await invite(frame, "Jack"), "Jill");
  await press(frame, "Roll");
  await expectText(frame, ".prompt", "Waiting for Jill");
  await friend.post("roll");
  await press(frame, "Rename Jack");
  await expectText(frame, "label:has(:focus)", "New name");
  await page.locator("textarea").click();
  await friend.next();
  await expectText(frame, ".heading", "Round 1 of 1");
  await page.keyboard.type("Nice game");
  expect(await page.evaluate(() => [scrollY > 2000, document.activeElement.value])).toEqual([
    true,
    "Nice game",
  ]);
});

test("the element plays where a script cannot make a style sheet, as in Safari 15", async () => {
  const old = "<script>CSSStyleSheet = Symbol</script>";
  const page = await visit(
    siteWith(`${old}<script src="${server.origin}/embed.js"></script><dice-game></dice-game>`),
  );
  await press(page.frameLocator("iframe"), "Roll");
  await expectText(page.frameLocator("iframe"), ".heading", "Round 2");
  expect((await page.locator("iframe").boundingBox()).width).toBeGreaterThanOrEqual(512);
});

test("a press that fails brings its notice onto the site's screen", async () => {
  const html = `<div style="height:200px"></div><script src="${server.origin}/embed.js"></script><dice-game></dice-game>`;
  const page = await visit(siteWith(html), { viewport: { width: 360, height: 640 } });
  const frame = page.frameLocator("iframe");
  await button(frame, "Roll").waitFor();
  await page.route("**/sessions", (route) => route.abort());
  await button(frame, "Roll").press("Enter");
  const bottom = async () => {
    const { y, height } = await button(frame, "Give up").boundingBox();
    return y + height;
  };
  await expect.poll(bottom).toBeLessThanOrEqual(640);
});

test("the element plays and fits under the strict policy of the docs", async () => {
  const [, policy] = blockIn("docs/embedding.md", "text").trim().split(": ");
  const headers = {
    "content-type": "text/html",
    "content-security-policy": policy.replaceAll("https://dice.example", server.origin),
  };
  const html = `<!doctype html><script src="${server.origin}/embed.js"></script><dice-game></dice-game>`;
  const page = await visit(serveAt("/strict", (_, response) => response.writeHead(200, headers).end(html)));
  await press(page.frameLocator("iframe"), "Roll");
  await expectText(page.frameLocator("iframe"), ".heading", "Round 2");
  const { width, height } = await page.locator("dice-game").boundingBox();
  expect([width, height < 740]).toEqual([512, true]);
});
