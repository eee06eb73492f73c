// `npm run pictures`: takes the README's picture and the link previews from the running product.

import { type Browser, chromium, type Page } from "playwright-core";
import { GAMES } from "../../src/games/registry";
import { findChromium } from "../../test/support/find-browsers";
import { startDicecup } from "../bench/servers";

const server = await startDicecup();
const browser: Browser = await chromium.launch({ executablePath: findChromium() });

async function visit(
  url: string,
  width: number,
  height: number,
  colorScheme: "light" | "dark" = "light",
): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme,
    reducedMotion: "reduce",
    bypassCSP: true,
  });
  await page.goto(new URL(url, server.origin).href);
  return page;
}

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

async function previews(): Promise<void> {
  const page = await visit("/", 1200, 630);
  await page.locator(".cards").waitFor();
  await page.addStyleTag({
    content: ":root{font-size:19px} .takeaways{display:none} .page-home h1{margin-top:0.5rem}",
  });
  await page.screenshot({ path: "public/previews/dicecup.png" });
  await page.addStyleTag({
    content: `.cards li{display:none} .page-home .cards a{position:fixed;inset:0;grid-template:25rem auto 1fr/1fr;border:0;border-radius:0;text-align:center}
      .page-home .emblem{--die:10rem} .cards h2{font-size:3.6rem;padding-top:1.8rem} .cards p{display:none}`,
  });
  for (const [index, { id }] of GAMES.filter((game) => !game.variantOf).entries()) {
    await page.addStyleTag({ content: `.cards li:nth-child(${index + 1}){display:block}` });
    await page.screenshot({ path: `public/previews/${id}.png` });
  }
}

async function readmePicture(): Promise<void> {
  const duel = await visit("/play/dice-duel", 380, 600);
  await duel.getByLabel("Your name").fill("Jack");
  await press(duel, "Roll", "Roll");

  const family = await visit("/play/run-for-it-family", 380, 600, "dark");
  await press(family, "Ways to play");
  await family.getByLabel("Several on this device").check();
  await press(family, "Add a player", "Add a player");
  for (const [seat, name] of ["Jack", "Jill", "Gran", "Tom"].entries())
    await family.getByLabel(`Player ${seat + 1}`).fill(name);
  for (let turn = 0; turn < 9 || (await family.locator(".picked").count()) === 0; turn++) {
    await press(family, "Roll");
    await family.waitForTimeout(200);
  }

  const lobby = await visit("/play/odd-or-even", 380, 600);
  await lobby.addStyleTag({ content: ".invite .key{display:none}" });
  await lobby.getByLabel("Your name").fill("Jill");
  await press(lobby, "Ways to play");
  await lobby.getByLabel("Invite by link").check();
  await press(lobby, "Get the link");
  const link = (await lobby.locator(".invite code").textContent()) ?? "";
  for (const name of ["Jack", "Gran", "Tom"]) {
    const guest = await visit(link, 380, 600);
    await guest.getByLabel("Your name").fill(name);
    await press(guest, "Join");
  }

  const images: string[] = [];
  for (const page of [duel, family, lobby]) {
    await page.evaluate("document.activeElement.blur(); scrollTo(0, 0)");
    await page.waitForTimeout(500);
    images.push(
      `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}" style="border-radius:12px">`,
    );
  }
  const sheet = await browser.newPage({ viewport: { width: 1164, height: 600 } });
  await sheet.setContent(`<body style="margin:0;display:flex;gap:12px">${images.join("")}`);
  await sheet.screenshot({ path: "docs/screenshot.png", omitBackground: true });
}

await previews();
await readmePicture();
await browser.close();
await server.stop();
