// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them, not Debian's.

import { spawn } from "node:child_process";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findFirefox, findOldFirefox, findWebKit } from "./find-browsers";
import { freePort } from "./free-port";

/** They only save time: fewer frames to paint, and fewer processes to start. */
const FIREFOX_PREFS = {
  "layout.frame_rate": 15,
  "dom.ipc.processPrelaunch.enabled": false,
  "network.process.enabled": false,
};

async function startFirefox() {
  const options = { executablePath: findFirefox(), extraPrefsFirefox: FIREFOX_PREFS };
  const browser = await puppeteer.launch({ browser: "firefox", ...options });
  const [page] = await browser.pages();
  let frame = page.mainFrame();
  const element = async (script) => (await frame.evaluateHandle(script)).asElement();
  return {
    async goto(url) {
      await page.goto(url);
      frame = page.mainFrame();
    },
    async enterFrame(script) {
      frame = await (await element(script)).contentFrame();
    },
    run: (script) => frame.evaluate(script),
    click: async (script) => (await element(script)).click(),
    type: async (script, text) => (await element(script)).type(text),
    close: () => browser.close(),
  };
}

async function startWebKit() {
  const command = (port) => [
    // Without a GPU, compositing is slow.
    "env",
    "WEBKIT_DISABLE_COMPOSITING_MODE=1",
    "xvfb-run",
    "-a",
    "-s",
    "-screen 0 1280x1024x24",
    findWebKit(),
    `--port=${port}`,
  ];
  return startWebDriver(command, {});
}

function startOldFirefox() {
  const options = {
    binary: join(findOldFirefox(), "FirefoxApp/firefox"),
    args: ["-headless"],
    prefs: FIREFOX_PREFS,
  };
  const command = (port) => [join(findOldFirefox(), "geckodriver"), `--port=${port}`, "--websocket-port=0"];
  return startWebDriver(command, { alwaysMatch: { "moz:firefoxOptions": options } });
}

async function startWebDriver(commandFor, capabilities) {
  const port = await freePort();
  const [program, ...args] = commandFor(port);
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid, "SIGTERM");
  process.once("exit", stop);

  let path = "/session";
  async function send(command, body = {}, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}${command}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), { timeout: 30_000 });
  path += `/${(await send("", { capabilities })).sessionId}`;

  const run = (script) => send("/execute/sync", { script: `return ${script}`, args: [] });
  const pathTo = async (script) => `/element/${Object.values(await run(script))[0]}`;
  return {
    goto: (url) => send("/url", { url }),
    enterFrame: async (script) => send("/frame", { id: await run(script) }),
    run,
    click: async (script) => send(`${await pathTo(script)}/click`),
    type: async (script, text) => send(`${await pathTo(script)}/value`, { text }),
    async close() {
      await send("", {}, "DELETE").catch(() => {});
      process.off("exit", stop);
      stop();
    },
  };
}

export const ENGINES = [
  { name: "Firefox", isFound: Boolean(findFirefox()), start: startFirefox },
  { name: "WebKit", isFound: Boolean(findWebKit()), start: startWebKit },
  { name: "Old Firefox", isFound: Boolean(findOldFirefox()), start: startOldFirefox },
];
