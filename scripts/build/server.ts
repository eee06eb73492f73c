// Writes dist/: the local server, the Worker that it runs, and that Worker's settings.

import { unstable_readConfig } from "wrangler";
import type { WorkerSettings } from "../../src/cli/workerd";
import { bundle, write } from "./output";

export async function buildServer(etags: Record<string, string>): Promise<void> {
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
      minify: false,
    },
    0o755,
  );
  write("dist/settings.json", `${JSON.stringify(readSettings(etags), null, 2)}\n`);
}

function readSettings(etags: Record<string, string>): WorkerSettings {
  const config = unstable_readConfig({ config: "wrangler.toml" });
  const objects: { name: string; class_name: string }[] = config.durable_objects.bindings;
  const limits: { name: string; simple: object }[] = config.ratelimits;
  return {
    name: config.name,
    compatibilityDate: config.compatibility_date,
    durableObjects: Object.fromEntries(
      objects.map(({ name, class_name }) => [name, { className: class_name }]),
    ),
    bindings: {
      ...config.vars,
      RATE_LIMITS: Object.fromEntries(limits.map(({ name, simple }) => [name, simple])),
      WORKER_ROUTES: config.assets.run_worker_first,
      ETAGS: etags,
    },
  };
}
