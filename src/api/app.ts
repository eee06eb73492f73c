import { Hono } from "hono";
import { cors } from "hono/cors";
import { etag, RETAINED_304_HEADERS } from "hono/etag";
import { API_PATH } from "../session/paths";
import type { Env } from "../store/env";
import { logError } from "../store/owner-log";
import { originOf } from "./http/origin";
import { Problem } from "./http/problem";
import { countRequest } from "./http/rate-limit";
import { CORS, problemResponse } from "./http/responses";
import { discardBody } from "./input/bytes";
import { type Operation, perform } from "./operation";
import { servePage } from "./pages/serve";
import { OPERATIONS } from "./routes";

// Not strict: a trailing slash means nothing.
export const app = new Hono<{ Bindings: Env }>({ strict: false });

// A preflight always passes, with whatever headers it asks for, or a browser would hide the real reply.
app.options(
  "*",
  ({ req }, next) => discardBody(req.raw).then(next),
  cors({ allowMethods: ["GET", "HEAD", "POST", "DELETE", "OPTIONS"], maxAge: 86_400 }),
);

const notModified = etag({ retainedHeaders: [...RETAINED_304_HEADERS, ...Object.keys(CORS)] });
const operations = Object.values(OPERATIONS).flat();

for (const path of new Set(operations.map((operation) => operation.path))) {
  const onPath = operations.filter((operation) => operation.path === path);
  const route = `${API_PATH}${path}`.replace(/\{(\w+)\}/g, ":$1").replace(/\/$/, "");
  if (onPath.some(({ method, reply }) => method === "GET" && reply.hasEtag)) app.get(route, notModified);
  app.all(route, async ({ req, env }) => {
    await countRequest(env, req.raw);
    return perform(pick(onPath, req.method), req.raw, env, req.param());
  });
}

for (const page of ["/", "/play/*", "/s/*", "/j/*"]) app.all(page, ({ req, env }) => servePage(req.raw, env));

app.notFound(async ({ req, env }) => {
  await countRequest(env, req.raw);
  const advice = req.path.endsWith("/join")
    ? "To join a game, POST to /seats instead, with the lobby's code as the token."
    : `The API starts at ${API_PATH}, and /docs lists its paths.`;
  throw new Problem("not-found", `There is no such path. ${advice}`);
});

app.onError(async (error, { req, env }) => {
  await discardBody(req.raw);
  if (error instanceof Problem) return problemResponse(error, originOf(req.raw, env));
  logError("internal-error", error);
  const detail =
    "The server failed, and the outcome is unknown. Try again; a move that names its `round` counts only once.";
  return problemResponse(new Problem("internal", detail), originOf(req.raw, env));
});

// Builds the router now. Start-up has a second of CPU time, and the first request 10 ms.
app.router.match("GET", "/");

function pick(onPath: Operation[], method: string): Operation {
  const operation = onPath.find((candidate) => candidate.method === (method === "HEAD" ? "GET" : method));
  if (operation) return operation;
  const methods: string[] = onPath.map((candidate) => candidate.method);
  const allow = [...methods, ...(methods.includes("GET") ? ["HEAD"] : []), "OPTIONS"].join(", ");
  throw new Problem("method-not-allowed", `This path takes no ${method}. Use ${methods.join(" or ")}.`, {
    headers: { allow },
  });
}
