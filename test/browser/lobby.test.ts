import jsQR from "jsqr";
import { expect } from "vitest";
import {
  button,
  choose,
  codeOf,
  expectPrompt,
  expectRechecked,
  expectText,
  historyOn,
  inAnotherTab,
  invite,
  join,
  losingReplies,
  newPage,
  open,
  PHONE,
  press,
  scoresOn,
  seatAt,
  sessionIdOf,
  test,
  visit,
  withoutStorage,
} from "../support/browser";
import { startServer } from "../support/server";
import { server } from "../support/shared-server";

const namesIn = async (game) => (await game.read()).players.map(({ name }) => name);

test("a host and a guest play through a reload, a removal and a restart of the server", async () => {
  const own = await startServer();
  const host = await visit(`${own.origin}/play/run-for-it?rounds=2`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const link = await invite(host, "Host");
  await host.reload();
  await press(host, "Copy link");
  expect(await host.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const ann = await join(link, "Ann", PHONE);
  await seatAt(own, link, "Bob");
  await expectText(host, ".people bdi", "Host\nAnn\nBob");
  await press(host, "Start", "Roll");
  await ann.reload();
  await press(ann, "Roll");
  await expectText(host, ".awaited bdi", /^Bob$/);
  await expectText(ann, ".absent", /^Bob.*away/);
  await open(host, "Players");
  await press(host, "Remove Bob", "Remove");
  await expectText(ann, ".heading", "Round 2 of 2");

  await own.killGroup();
  await startServer(own);
  for (const page of [host, ann]) await press(page, "Roll");
  for (const page of [host, ann]) await expectPrompt(page, /wins|tie/);
  const { players } = await own.handle(await sessionIdOf(host)).read();
  expect(await scoresOn(host)).toEqual(players.map(({ score }) => score));
  await open(ann, "History");
  await expect.poll(() => historyOn(ann)).toEqual([1, 2]);
});

test("a host who only shows the table has a QR code of the link, which forced dark mode spares, and its library loads only then", async () => {
  const page = await newPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const hasLibrary = async () => (await Promise.all(scripts)).some((text) => text.includes("Data too long"));
  await page.goto(`${server.origin}/play/odd-or-even`);
  await choose(page, "Invite by link", "I only show the table");
  expect(await hasLibrary()).toBe(false);
  await press(page, "Get the link");
  await page.locator(".qr[width]").waitFor();
  expect(await hasLibrary()).toBe(true);

  const { data, size } = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const context = new OffscreenCanvas(image.width, image.width).getContext("2d");
      context.drawImage(image, 0, 0);
      return { data: [...context.getImageData(0, 0, image.width, image.width).data], size: image.width };
    },
    [...(await page.locator(".qr").screenshot())],
  );
  const link = jsQR(new Uint8ClampedArray(data), size, size, { inversionAttempts: "dontInvert" }).data;
  expect(link).toBe(await page.locator(".invite code").textContent());

  const guests = [await seatAt(server, link, "Ann"), await seatAt(server, link, "Bob")];
  await press(page, "Start");
  await expectPrompt(page, "Waiting for Ann and Bob");
  for (const guest of guests) await guest.post("guess", { guess: "odd" });
  await expectText(page, ".changes", /Ann said odd.*Bob said odd/);
  await expectRechecked(page);
  await open(page, "Share");
  await expectText(page, ".panels .invite code", link);
});

test("a lost reply, a reload and a second tab all lead to one seat", async () => {
  const host = await server.createLobby();
  const page = await visit(host.created.lobby.url);
  const tab = await inAnotherTab(page);
  await button(tab, "Join").waitFor();
  await losingReplies(page, "**/seats");
  await press(page, "Join");
  await expect.poll(() => namesIn(host)).toEqual(["Host", "Player 2"]);
  await expectPrompt(tab, "You are in");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  for (const each of [page, tab]) await expectPrompt(each, "You are in");
  expect(await namesIn(host)).toEqual(["Host", "Player 2"]);
});

test("a host who taps their own link gets their own seat", async () => {
  const host = await visit(`${server.origin}/play/dice-duel`);
  const tab = await inAnotherTab(host, await invite(host, "Jack"));
  await expectText(tab, ".people", /^Jackyou$/);
  expect(await button(tab, "Join").count()).toBe(0);
});

test("neither the code nor a seat's token stays in the address, and a reload keeps both, even with storage blocked", async () => {
  const host = await server.createLobby();
  const url = host.created.session.links.page;
  const page = await newPage();
  await withoutStorage(page);
  await page.goto(`${url}#lobby=${host.door.token}`);
  await button(page, "Join").waitFor();
  expect(page.url()).toBe(url);
  await page.reload();
  await press(page, "Join");
  await expectText(page, ".notice", "This page cannot remember you");
  await page.reload();
  await expectPrompt(page, "You are in");
  expect(page.url()).toBe(url);
});

test("a private link goes on with its seat in another browser, and a browser that has a seat may keep its own", async () => {
  const host = await visit(`${server.origin}/play/run-for-it`);
  const link = await invite(host, "Host");
  const ann = await seatAt(server, link, "Ann");
  await open(host, "Share");
  const own = await host.locator(".private code").textContent();
  const elsewhere = await visit(own);
  await press(elsewhere, "Go on as Host");
  expect(new URL(elsewhere.url()).hash).toBe("");
  await expectText(await inAnotherTab(elsewhere), ".ways-in .code", codeOf(link));
  const curious = await inAnotherTab(host, own.replace(/token=\w+/, `token=${ann.token}`));
  await press(curious, "Keep my own place");
  await expectText(curious, ".people li:first-child", /^Hostyou$/);
  await press(elsewhere, "Start", "Roll");
  await expectPrompt(host, "Waiting for Ann");
});

test("a hidden tab's title says when it is your turn", async () => {
  const host = await server.createLobby({ maxPlayers: 2 });
  const page = await join(host.created.lobby.url, "Ann");
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  expect(await page.title()).toBe("Run For It · Dicecup");
  await host.post("roll");
  await expect.poll(() => page.title()).toBe("Your turn! Run For It · Dicecup");
  await setHidden(false);
  expect(await page.title()).toBe("Run For It · Dicecup");
});

test("the Enter that only confirms Japanese input does not join", async () => {
  const host = await server.createLobby();
  const page = await visit(host.created.lobby.url);
  const field = page.getByLabel("Your name");
  await field.fill("はな");
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: false });
  await field.fill("花子");
  await field.press("Enter");
  await expect.poll(() => namesIn(host)).toEqual(["Host", "花子"]);
});

test("opening any link sends only GET requests", async () => {
  const host = await server.createLobby({}, ["Ann"]);
  const { lobby, session } = host.created;
  const page = await newPage();
  const methods = new Set();
  page.on("request", (request) => methods.add(request.method()));
  for (const [url, label] of [
    [lobby.url, "Join"],
    [`${session.links.page}#token=${host.token}`, "Go on as Host"],
    [`${session.links.page}#token=${host.guests[0].token}`, "Go on as Ann"],
    [`${server.origin}/embed/run-for-it#session=${host.id}&token=${host.token}`, "Start"],
  ]) {
    for (const address of ["about:blank", url]) await page.goto(address);
    await button(page, label).waitFor();
  }
  expect([...methods]).toEqual(["GET"]);
});

test("a lobby's link that a chat has escaped and punctuated still seats its reader", async () => {
  const host = await server.createLobby();
  await join(`${host.created.session.links.page}%23lobby=${host.door.token}.`, "Ann");
  expect(await namesIn(host)).toEqual(["Host", "Ann"]);
});
