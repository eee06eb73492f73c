// The local server's entry: the Worker as it is deployed, with what Cloudflare would put around it.
// One isolate runs the Worker and all its objects here, so they share these modules.

import { matches } from "../api/pages/asset-rules";
import type { Env } from "../store/env";
import app from "../worker";
import { withinCapacity } from "./capacity";
import { compressFor } from "./compression";
import type { LocalEnv } from "./env";
import { files } from "./files";
import { clientAddress, newLimiter } from "./limiter";
import { type SweepRequest, sweep } from "./sweep";

export { CodeDirectory } from "./code-directory";
export { GameSession } from "./game-session";

let appEnv: Env | undefined;

export default {
  async fetch(request, env, ctx) {
    const path = URL.parse(request.url)?.pathname;
    if (!path) return new Response("The Host header is malformed.\n", { status: 400 });
    appEnv ??= appEnvOf(env);
    if (path === env.SWEEP_PATH) {
      const asked = await request.json<SweepRequest & { networkOrigin?: string }>();
      appEnv.networkOrigin = asked.networkOrigin;
      appEnv.isOffline = env.IS_ON_EVERY_ADDRESS && !asked.networkOrigin;
      return Response.json(await sweep(env, asked));
    }
    const isRouted = env.WORKER_ROUTES.some((route) => matches(route, path));
    return compressFor(
      request,
      await (isRouted ? app.fetch(request, appEnv, ctx) : files.fetch(request, env)),
    );
  },
} satisfies ExportedHandler<LocalEnv>;

function appEnvOf(env: LocalEnv): Env {
  const limiters = Object.entries(env.RATE_LIMITS).map(([name, each]) => [name, newLimiter(each, Date.now)]);
  return {
    ...withinCapacity(env),
    ...Object.fromEntries(limiters),
    ASSETS: { fetch: (url: string) => files.fetch(new Request(url), env) },
    addressOf: ({ cf, headers }: Request) =>
      clientAddress(String(cf?.clientIp), headers.get("cf-connecting-ip"), env.TRUSTED_PROXIES),
  };
}
