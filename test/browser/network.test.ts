// The local server, as a family or a class reaches it.

import { expect, vi } from "vitest";
import {
  expectPrompt,
  expectText,
  handleOf,
  invite,
  join,
  open,
  PHONE,
  press,
  sessionIdOf,
  test,
  visit,
} from "../support/browser";
import { startServer, workerdOf } from "../support/server";
import { server } from "../support/shared-server";

test("an invitation made on a loopback address has the server's network address", async ({ skip }) => {
  const { origin, port } = await startServer({ flags: ["--host", "0.0.0.0"] });
  skip(origin.includes("127.0.0.1"), "this machine has no network address");
  const page = await visit(`http://127.0.0.1:${port}/play/odd-or-even`);
  const creating = page.waitForResponse(/sessions$/);
  await invite(page, "Jack");
  const { lobby } = await (await creating).json();
  expect(lobby.url).toBe(`${origin}/j/${lobby.code}`);
  await page.reload();
  await expectText(page, ".invite code", lobby.url);
  await expectText(page, ".address", `Join at ${new URL(origin).host}`);
  await open(page, "Share");
  await expectText(page, ".to-watch code", `${origin}/s/`);
});

test("a server that no other device can reach says so beside the code", async () => {
  const page = await visit(`${server.origin}/play/odd-or-even`, PHONE);
  await invite(page, "Jack");
  const { y, height } = await page.locator(".code + p", { hasText: "only on this computer" }).boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height / 2);
});

test("Copy works where a browser has no clipboard API, as on plain HTTP", async () => {
  const page = await visit(`${server.origin}/play/odd-or-even`);
  const link = await invite(page, "Jack");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, "Copy link");
  await expectText(page, ".copied", "Copied.");
  await press(page, "Rename Jack");
  await page.getByLabel("New name").fill("");
  await page.keyboard.press("ControlOrMeta+V");
  expect(await page.getByLabel("New name").inputValue()).toBe(link);
});

test("an open invitation follows the server to another network, and says when it has none", async () => {
  const page = await visit(`${server.origin}/play/odd-or-even`);
  const index = (await server.call("GET", "")).json;
  let changes = { links: { home: "http://192.168.1.20:8787/" } };
  await page.route(/api\/v1$/, (route) => route.fulfill({ json: { ...index, ...changes } }));
  await invite(page, "Jack");
  await expectText(page, ".address", "Join at 192.168.1.20:8787");
  const qrCode = () => page.locator(".qr[width]").evaluate((canvas) => canvas.toDataURL());
  const firstQrCode = await qrCode();

  changes = { isOffline: true };
  await expectText(page, ".address", /^This computer is on no network/);
  changes = { links: { home: "http://10.0.0.5:8787/" } };
  await expectText(page, ".invite code", "http://10.0.0.5:8787/j/");
  await expect.poll(qrCode).not.toBe(firstQrCode);
});

test("with --public-url, the page plays at any other address of the server, and invites to that one", async () => {
  const flags = ["--host", "0.0.0.0", "--public-url", "https://dice.example"];
  const { stdout, handle } = await startServer({ flags });
  for (const origin of stdout.match(/http:\S+/g)) {
    const page = await visit(`${origin}/play/run-for-it`);
    await invite(page, "Jack");
    await expectText(page, ".address", "Join at dice.example");
    await expectText(page, ".invite code", "https://dice.example/j/");
    const door = handle(await sessionIdOf(page), await page.locator(".code").textContent());
    await door.post("seats", { name: "Jill" });
    await press(page, "Start", "Roll");
    await expectPrompt(page, "Waiting for Jill");
  }
});

test("a game goes on by itself each time workerd dies, and loses no move", async () => {
  const own = await startServer();
  const ann = await visit(`${own.origin}/play/run-for-it`);
  const bob = await join(await invite(ann, "Ann"), "Bob");
  await press(ann, "Start");
  const game = await handleOf(own, ann);
  for (const round of [1, 2, 3]) {
    await press(ann, "Roll");
    await expectPrompt(bob, "Bob, your roll");
    // A page backs off from a socket that did not last a second.
    await bob.waitForTimeout(1500);
    const [answered] = (await game.read()).partialRound.rolls;
    process.kill(workerdOf(own).pid, "SIGKILL");
    await press(bob, "Roll");
    // The five seconds leave out workerd's own start, which is as slow as the machine is busy.
    await vi.waitFor(() => game.read(), { timeout: 30_000 });
    await ann.getByText(`Round ${round + 1} of 10`).waitFor({ timeout: 5000 });
    expect((await game.read()).lastRound).toMatchObject({ number: round, rolls: [answered, { seat: 1 }] });
  }
  for (const page of [ann, bob]) await expect.poll(() => page.getByRole("alert").count()).toBe(0);
});
