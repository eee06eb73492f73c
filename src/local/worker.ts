// The local server's entry: the Worker as it is deployed, and what workerd needs around it to stay within
// its file descriptors. One isolate runs the Worker and all its objects there, so they share these modules.

import app from "../worker";
import { withinCapacity } from "./capacity";
import type { LocalEnv } from "./env";
import { sweep } from "./sweep";

export { CodeDirectory } from "./code-directory";
export { GameSession } from "./game-session";

export default {
  async fetch(request, env, ctx) {
    if (request.url === env.SWEEP_URL) return Response.json(await sweep(env, await request.json()));
    return app.fetch(request, withinCapacity(env), ctx);
  },
} satisfies ExportedHandler<LocalEnv>;
