// The page's own `carryOut`, with `pure-api.ts` for a network. It runs in a context that settles its promises
// before it returns, so a test needs no `await`.

import { createContext, runInContext, Script } from "node:vm";
import { buildSync } from "esbuild";
import { serve } from "./pure-api";

function respond(url, { method = "GET", body = "{}", headers }) {
  const token = headers.authorization?.slice("Bearer ".length);
  const reply = serve(method, url.slice("/api/v1".length), JSON.parse(body), token);
  const problem = { code: reply.refused, errors: [{ pointer: reply.pointer }] };
  return [!reply.refused, JSON.stringify(reply.refused ? problem : reply)];
}

const context = createContext(
  { respond, AbortController, setTimeout() {} },
  { microtaskMode: "afterEvaluate" },
);
const { outputFiles } = buildSync({
  entryPoints: ["src/web/client/carry-out.ts"],
  bundle: true,
  globalName: "page",
  write: false,
});
runInContext(
  `${outputFiles[0].text}
  async function fetch(url, init) {
    const [ok, text] = respond(url, init);
    return { ok, status: ok ? 200 : 400, headers: new Map(), json: async () => JSON.parse(text) };
  }`,
  context,
);
const run = new Script(`page.carryOut(...args).then(
  (reply) => { outcome = reply ? { type: "answered", reply } : { type: "erased", isByUs: true } },
  (failure) => { outcome = { type: "failed", failure } },
)`);

/** The event that the request ends in. */
export function carryOut(request, match, saved) {
  Object.assign(context, { args: [request, match, () => saved], outcome: null });
  run.runInContext(context);
  const { failure } = context.outcome;
  if (failure && (!failure.code || failure.code === "offline"))
    throw new Error(`${request.type}: ${failure}`);
  return { ...context.outcome, request };
}
