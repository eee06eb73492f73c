import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { quietStop } from "./test/support/quiet-stop.ts";

// Keeps wrangler off the network, and a checkout's .env out of the tests.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
process.env.CLOUDFLARE_LOAD_DEV_VARS_FROM_DOT_ENV = "false";

// The tests call only loopback, and every process that they start would parse this bundle.
delete process.env.NODE_EXTRA_CA_CERTS;

const GAME_FACTS = "test/support/game-facts.ts";

// A folder's files share their processes, since starting one took longer than most files' tests.
const folder = (name: string) => ({
  name,
  include: [`test/${name}/*.test.ts`],
  isolate: false,
  // Some tests mostly wait for workerd's timers, so it takes four to keep two cores busy.
  maxWorkers: 4,
  sequence: { groupOrder: 1 },
  // Fewer collections, and no helper threads to compete with the other workers.
  execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=32", "--single-threaded-gc"],
  testTimeout: 90_000,
  hookTimeout: 60_000,
});

const withServer = (name: string, ...globalSetup: string[]) => ({
  ...folder(name),
  globalSetup,
  setupFiles: [GAME_FACTS, "test/support/after-file.ts"],
  expect: { poll: { timeout: 20_000, interval: 100 } },
});

export default defineConfig({
  test: {
    silent: "passed-only",
    globalSetup: "test/support/start-shared-server.ts",
    projects: [
      { test: { ...folder("unit"), setupFiles: GAME_FACTS } },
      {
        test: folder("worker"),
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } }), quietStop()],
      },
      { test: withServer("server") },
      {
        // Each worker has a browser of its own, so these run apart, and with fewer.
        test: {
          ...withServer("browser", "test/support/find-browsers.ts"),
          maxWorkers: 3,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
