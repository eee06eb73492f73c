// The main ways to play, in the engines that the other tests do not use.

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ENGINES } from "../support/engines";
import { server } from "../support/shared-server";
import { siteWith } from "../support/site";

const select = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
const labelled = (selector, text) =>
  `[...document.querySelectorAll(${JSON.stringify(selector)})].find((element) => element.textContent.startsWith(${JSON.stringify(text)}))`;

for (const { name, isFound, start } of ENGINES) {
  describe.skipIf(!isFound)(name, () => {
    let browser = null;
    beforeAll(async () => {
      browser = await start();
    });
    afterAll(() => browser?.close());

    const waitFor = (script) =>
      expect.poll(() => browser.run(`Boolean(${script})`), { message: script }).toBe(true);
    const expectText = (selector, text) =>
      expect.poll(() => browser.run(`${select(selector)}?.textContent ?? ""`)).toMatch(text);
    async function click(script) {
      await waitFor(script);
      await browser.click(script);
    }
    async function press(...labels) {
      for (const label of labels) await click(labelled("button:not([aria-disabled=true])", label));
    }

    test.each([
      ["dice-duel", "Roll"],
      ["odd-or-even", "Odd"],
      ["run-for-it", "Roll"],
      ["run-for-it-family", "Roll"],
    ])("%s plays to its end, with its dice verified", async (game, move) => {
      await browser.goto(`${server.origin}/play/${game}?rounds=1`);
      await press(move);
      await expectText(".prompt", /wins|tie|Final score/);
      await expectText(".mark", "Dice verified");
      const looks = `[getComputedStyle(${select(".felt")}).backgroundColor, ${select(".stage svg.die")}.clientWidth > 30]`;
      expect(await browser.run(looks)).toEqual(["rgb(23, 86, 63)", true]);
      await click(labelled("summary", "History"));
      await expectText(".history", /^Round 1/);
    });

    test("it hosts a lobby, whose link selects as a whole", async () => {
      await browser.goto(`${server.origin}/play/run-for-it`);
      await press("Invite");
      await waitFor(`${select(".qr")}?.getAttribute("width")`);
      await click(select(".invite code"));
      const [, code] = (await browser.run("getSelection().toString()")).match(/^http\S+\/j\/(\S{9})\s*$/);
      const { id } = (await server.call("GET", `/lobbies/${code}`)).json.session;

      const { token } = (await server.handle(id, code).post("seats", { name: "Ann" })).json;
      await expectText(".people", "Annaway");
      await press("Start", "Roll");
      await expectText(".prompt", "Waiting for Ann");
      await server.handle(id, token).post("roll");
      await expectText(".heading", "Round 2 of 10");
    });

    test("it joins a lobby, and keeps the seat over a reload", async () => {
      const host = await server.createLobby({ game: "odd-or-even" });
      await browser.goto(host.created.lobby.url);
      await waitFor(select("input"));
      await browser.type(select("input"), "Ann");
      await press("Join");
      await expectText(".prompt", "You are in");
      await host.post("start");
      for (const address of ["about:blank", host.created.lobby.url]) await browser.goto(address);
      await press("Even");
      await expectText(".prompt", "You guessed even. Waiting for Host.");
    });

    test.runIf(name === "WebKit")("a guest who was refused the wake lock gets it with a press", async () => {
      const host = await server.createTable();
      await browser.goto(host.created.lobby.url);
      await waitFor(select("input"));
      await browser.run(`void (window.locks = [], WakeLock.prototype.request = new Proxy(WakeLock.prototype.request, {
        apply: (...call) => Reflect.apply(...call).then((lock) => (locks.push(lock), lock)),
      }))`);
      await press("Join");
      await expect.poll(() => browser.run("locks.map((lock) => lock.released)")).toEqual([false]);
    });

    test("the sandboxed embed plays, is styled and follows the game", async () => {
      const game = await server.create({ game: "run-for-it" });
      const src = `${server.origin}/embed/run-for-it#session=${game.id}&token=${game.token}`;
      await browser.goto(
        siteWith(`<iframe sandbox="allow-scripts" width="500" height="740" src="${src}"></iframe>`),
      );
      await browser.enterFrame(select("iframe"));
      await press("Roll");
      await expectText(".mark", "Dice verified");
      expect(await browser.run(`[origin, getComputedStyle(${select(".felt")}).overflow]`)).toEqual([
        "null",
        "hidden",
      ]);
      await click(labelled("summary", "History"));
      await expectText(".history", "Round 1");
      // Firefox can be slow to open a socket, and the page polls until it has.
      const polls = `performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("${game.id}")).length`;
      async function isPushed() {
        const before = await browser.run(polls);
        await expectText(".heading", `Round ${(await game.post("roll")).json.next.round}`);
        return (await browser.run(polls)) === before;
      }
      // Firefox 102 refuses a `ws:` socket in a sandboxed frame, so there the page follows by polling.
      await expect.poll(isPushed).toBe(name !== "Old Firefox");
    });

    test("the element finds its server when it is imported as a module", async () => {
      await browser.goto(
        siteWith(`<dice-game></dice-game><script>import("${server.origin}/embed.js")</script>`),
      );
      await expect
        .poll(() => browser.run(`${select("dice-game")}.shadowRoot?.querySelector("iframe")?.src`))
        .toBe(`${server.origin}/embed/dice-duel?kept=1`);
      await waitFor("messages.some(({ type }) => type === 'dice-height')");
    });

    test("the element is 512 px wide, or as narrow as a grid makes it, or as wide as it is told", async () => {
      const narrow = '<div style="display:grid;width:300px"><section><dice-game></dice-game></section></div>';
      const script = `<script src="${server.origin}/embed.js"></script>`;
      await browser.goto(
        siteWith(`${script}<dice-game></dice-game>${narrow}<dice-game style="width:600px"></dice-game>`),
      );
      const widths = `[...document.querySelectorAll("dice-game")].map((game) => game.shadowRoot.querySelector("iframe")?.offsetWidth)`;
      await expect.poll(() => browser.run(widths)).toEqual([512, 300, 600]);
    });
  });
}
