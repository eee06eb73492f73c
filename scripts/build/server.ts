// Writes dist/: the local server, the Worker that it runs, and that Worker's settings.

import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";
import type { BuiltSettings } from "../../src/cli/runtime";
import { bundle, write } from "./output";

export async function buildServer(): Promise<void> {
  await bundle({
    entryPoints: ["src/local/worker.ts"],
    outdir: "dist",
    format: "esm",
    external: ["cloudflare:workers"],
  });
  await bundle(
    {
      entryPoints: { cli: "src/cli/main.ts" },
      outdir: "dist",
      format: "esm",
      platform: "node",
      // The installed package has nothing else beside it.
      external: ["miniflare"],
      minify: false,
    },
    0o755,
  );
  write("dist/settings.json", `${JSON.stringify(readSettings(), null, 2)}\n`);
}

function readSettings(): BuiltSettings {
  const { name, vars, assets } = unstable_readConfig({ config: "wrangler.toml" });
  const { compatibilityDate, durableObjects, ratelimits } =
    unstable_getMiniflareWorkerOptions("wrangler.toml").workerOptions;
  // `vars` and not the options' bindings, which would take a checkout's .env into the package.
  return {
    worker: { name, compatibilityDate, durableObjects, ratelimits, bindings: vars },
    routes: [assets?.run_worker_first].flat().map((path) => `*${path}`),
    assetConfig: { not_found_handling: assets?.not_found_handling },
  };
}
