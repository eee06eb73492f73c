// The local server, as a family or a class reaches it.

import { expect } from "vitest";
import { expectText, invite, open, PHONE, press, test, visit } from "../support/browser";
import { startServer } from "../support/server";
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
