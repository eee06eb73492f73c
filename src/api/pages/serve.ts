// /, /play/{game}, /s/{id} and /j/{code}: the static shell, with tags of their own.

import type { Env } from "../../store/env";
import { originOf } from "../http/origin";
import { countRequest } from "../http/rate-limit";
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
  const { origin, pathname, searchParams } = new URL(request.url);
  // The folder decides the page's headers. The rest may hold a token, so it goes no further.
  const shellUrl = origin + pathname.replace(/^(\/\w+).*/, "$1/-");
  const [shell, preview] = await Promise.all([env.ASSETS.fetch(shellUrl), previewAt(pathname, request, env)]);
  const tags = tagsOf(preview, originOf(request, env), searchParams);
  // A function, since a name may hold the `$&` that a replacement text would expand.
  const page = new Response(
    (await shell.text()).replace(STATIC_TAGS, () => tags),
    shell,
  );
  for (const name of ["etag", "content-length", "content-encoding"]) page.headers.delete(name);
  return page;
}

async function previewAt(pathname: string, request: Request, env: Env): Promise<Preview> {
  if (pathname === "/") return { ...GENERAL_PREVIEW, path: "/" };
  const game = gameAt(pathname);
  if (game) return gamePreview(game);
  const reading = storedPreviewAt(pathname, request, env).catch(() => GENERAL_PREVIEW);
  return Promise.race([reading, scheduler.wait(PATIENCE_MS).then(() => GENERAL_PREVIEW)]);
}

async function storedPreviewAt(pathname: string, request: Request, env: Env): Promise<Preview> {
  await countRequest(env, request);
  const code = codeAt(pathname);
  if (!code) return sessionPreview(await readView({ env, params: { id: sessionIdAt(pathname) } }));
  // No path: a code is a token, and a chat that went to the session's own page would seat nobody.
  return { ...sessionPreview((await lookUp(env, request, code)).view), path: undefined };
}
