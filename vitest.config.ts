import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { quietStop } from "./test/support/quiet-stop.ts";

// Keeps wrangler off the network, and a checkout's .env out of the tests.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
process.env.CLOUDFLARE_LOAD_DEV_VARS_FROM_DOT_ENV = "false";

const folder = (name: string) => ({
  name,
  include: [`test/${name}/*.test.ts`],
  testTimeout: 90_000,
  hookTimeout: 60_000,
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    silent: "passed-only",
    projects: [
      { test: folder("unit") },
      // The files share a workerd, since starting one and loading the app took longer than most files' tests.
      {
        test: { ...folder("worker"), isolate: false },
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } }), quietStop()],
      },
      { test: { ...folder("server"), expect: { poll: { timeout: 15_000 } } } },
      {
        test: {
          ...folder("browser"),
          expect: { poll: { timeout: 20_000 } },
          globalSetup: "test/support/find-browsers.ts",
        },
      },
    ],
  },
});
