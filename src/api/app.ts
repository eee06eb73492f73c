import { Hono } from "hono";
import { API_PATH } from "../session/view";
import type { Env } from "../store/env";
import { readBytes } from "./input/bytes";
import { logError } from "./log-error";
import { type Operation, originOf, perform } from "./operation";
import { Problem } from "./problem";
import { spend } from "./rate-limit";
import { preflightReply, problemReply } from "./reply";
import { OPERATIONS } from "./routes";

// Not strict: a trailing slash means nothing.
export const app = new Hono<{ Bindings: Env }>({ strict: false });

const operations = Object.values(OPERATIONS).flat();

for (const path of new Set(operations.map((operation) => operation.path))) {
  const onPath = operations.filter((operation) => operation.path === path);
  const route = `${API_PATH}${path}`.replace(/\{(\w+)\}/g, ":$1").replace(/\/$/, "");
  app.all(route, ({ req, env }) =>
    serve(req.raw, env, () => perform(pick(onPath, req.method), req.raw, env, req.param())),
  );
}

app.notFound(({ req, env }) =>
  serve(req.raw, env, () => {
    throw new Problem(
      "not-found",
      `There is no such path. The API starts at ${API_PATH}, and /docs lists its paths.`,
    );
  }),
);

async function serve(request: Request, env: Env, answer: () => Promise<Response>): Promise<Response> {
  // A preflight always passes, or a browser would hide the real reply, even a 404 or a 429.
  if (request.method === "OPTIONS") return preflightReply();
  try {
    await spend(env.REQUEST_LIMIT, request, "requests");
    return await answer();
  } catch (error) {
    // workerd drops a connection whose body went unread, which would fail the client's next request.
    if (!request.bodyUsed) await readBytes(request).catch(() => {});
    if (error instanceof Problem) return problemReply(error, originOf(request));
    logError("internal-error", error);
    const detail =
      "The server failed, and the outcome is unknown. Try again; a move that names its `round` counts only once.";
    return problemReply(new Problem("internal", detail), originOf(request));
  }
}

function pick(onPath: Operation[], method: string): Operation {
  const operation = onPath.find((candidate) => candidate.method === (method === "HEAD" ? "GET" : method));
  if (operation) return operation;
  const methods: string[] = onPath.map((candidate) => candidate.method);
  const allow = [...methods, ...(methods.includes("GET") ? ["HEAD"] : []), "OPTIONS"].join(", ");
  throw new Problem("method-not-allowed", `This path takes no ${method}. Use ${methods.join(" or ")}.`, {
    allow,
  });
}
