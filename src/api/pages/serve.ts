// /play/{game}, /s/{id} and /j/{code}: the static shell, with tags of their own.

import type { Env } from "../../store/env";
import { originOf } from "../http/origin";
import { countAgainst } from "../http/rate-limit";
import { discardBody } from "../input/bytes";
import { lookUp } from "../routes/call-directory";
import { readView } from "../routes/call-session";
import { codeAt, gameAt, sessionIdAt } from "./address";
import { GENERAL_PREVIEW, gamePreview, type Preview, sessionPreview, tagsOf } from "./preview";

/** The page can open a slow session by itself, and say what it is waiting for. */
const PATIENCE_MS = 1500;

const STATIC_TAGS = /<title>.*?<meta name="description"[^>]*>/s;

export async function servePage(request: Request, env: Env): Promise<Response> {
  await discardBody(request);
  if (request.method !== "GET" && request.method !== "HEAD") {
    return new Response(null, { status: 405, headers: { allow: "GET, HEAD" } });
  }
  const { pathname, search } = new URL(request.url);
  // By the page's own address, which decides its headers.
  const [shell, preview] = await Promise.all([
    env.ASSETS.fetch(request.url),
    previewAt(pathname, request, env),
  ]);
  const tags = tagsOf(preview, new URL(originOf(request) + pathname + search));
  // A function, since a name may hold the `$&` that a replacement text would expand.
  const page = new Response(
    (await shell.text()).replace(STATIC_TAGS, () => tags),
    shell,
  );
  for (const name of ["etag", "content-length", "content-encoding"]) page.headers.delete(name);
  return page;
}

async function previewAt(pathname: string, request: Request, env: Env): Promise<Preview> {
  const game = gameAt(pathname);
  if (game) return gamePreview(game);
  const code = codeAt(pathname);
  const id = sessionIdAt(pathname);
  const reading = countAgainst(env.REQUEST_LIMIT, request, "requests")
    .then(async () => (code ? (await lookUp(env, request, code)).view : readView({ env, params: { id } })))
    .then(sessionPreview, () => GENERAL_PREVIEW);
  return Promise.race([reading, scheduler.wait(PATIENCE_MS).then(() => GENERAL_PREVIEW)]);
}
