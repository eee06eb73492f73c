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
    content: ":root{font-size:19px} .takeaways,.code-field{display:none} .page-home h1{margin-top:0.5rem}",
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

/** A host's page in a lobby, and a page for each guest who has joined. */
async function table(
  path: string,
  [hostName = "", ...guestNames]: string[],
  colorScheme?: "dark",
): Promise<Page[]> {
  const host = await visit(path, 380, 660, colorScheme);
  await host.addStyleTag({ content: ".address.local{display:none}" });
  await host.getByLabel("Your name").fill(hostName);
  await press(host, "Invite");
  const link = (await host.locator(".invite code").textContent()) ?? "";
  const pages = [host];
  for (const name of guestNames) {
    const guest = await visit(link, 380, 660);
    await guest.getByLabel("Your name").fill(name);
    await press(guest, "Join");
    await guest.getByRole("button", { name: "Leave" }).waitFor();
    pages.push(guest);
  }
  return pages;
}

async function rollRounds(pages: Page[], rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) for (const page of pages) await press(page, "Roll");
}

async function readmePicture(): Promise<void> {
  const names = ["Jill", "Jack", "Gran", "Tom"];
  const lobby = await table("/play/odd-or-even", names);

  const family = await table("/play/run-for-it-family", names, "dark");
  for (const host of family.slice(0, 1)) await press(host, "Start");
  await rollRounds(family, 2);

  const duel = await table("/play/dice-duel?rounds=2", ["Jack", "Jill"]);
  await rollRounds(duel, 2);
  for (const page of duel) await press(page, page === duel[0] ? "Play again" : "Go to the next game");
  await rollRounds(duel, 2);

  const images: string[] = [];
  for (const page of [lobby, family, duel].flatMap((pages) => pages.slice(0, 1))) {
    await page.evaluate("document.activeElement.blur(); scrollTo(0, 0)");
    await page.waitForTimeout(1500);
    images.push(
      `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}" style="border-radius:12px">`,
    );
  }
  const sheet = await browser.newPage({ viewport: { width: 1164, height: 660 } });
  await sheet.setContent(`<body style="margin:0;display:flex;gap:12px">${images.join("")}`);
  await sheet.screenshot({ path: "docs/screenshot.png", omitBackground: true });
}

await previews();
await readmePicture();
await browser.close();
await server.stop();
