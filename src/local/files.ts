// Serves the static files as Cloudflare does. workerd's disk service would also list folders, so it is asked only
// for files that the build has listed.

import { Hono } from "hono";
import { etag } from "hono/etag";
import { getMimeType, mimes } from "hono/utils/mime";
import { tryDecodeURI } from "hono/utils/url";
import { discardBody } from "../api/input/bytes";
import { headerRules, matches, SHELL, SHELL_ROUTES } from "../api/pages/asset-rules";
import type { LocalEnv } from "./env";

const TYPES = { ...mimes, svg: "image/svg+xml" };

export const files = new Hono<{ Bindings: LocalEnv }>();

files.use(async (context, next) => {
  await discardBody(context.req.raw);
  await next();
  const { hostname, pathname } = new URL(context.req.url);
  // A policy cannot name a host with other characters, such as an IPv6 address.
  const rules = headerRules(Object.keys(context.env.ETAGS), hostname.match(/^[\w.-]+$/)?.[0]);
  for (const [pattern, headers] of Object.entries(rules))
    if (matches(pattern, pathname))
      for (const [name, value] of Object.entries(headers)) context.res.headers.set(name, value);
});

files.get("*", etag(), ({ req, env }) => {
  const { pathname, search } = new URL(req.url);
  const path = SHELL_ROUTES.some((route) => matches(route, pathname)) ? SHELL : pathname;
  // A page's usual address has no `.html`, no `index` and no final slash.
  const usual =
    tryDecodeURI(path)
      .replace(/\/+/g, "/")
      .replace(/(\/index)?(\.html|\/)?$/, "") || "/";
  const file = [usual, `${usual}.html`, `${usual}index.html`].find((name) => Object.hasOwn(env.ETAGS, name));
  if (!file) return fileResponse(env, "/404.html", 404);
  if (usual === path) return fileResponse(env, file, 200);
  return new Response(null, { status: 307, headers: { location: usual + search } });
});

files.all("*", () => new Response(null, { status: 405, headers: { allow: "GET, HEAD" } }));

async function fileResponse({ FILES, ETAGS }: LocalEnv, file: string, status: number): Promise<Response> {
  const stored = await FILES.fetch(`http://files${file}`);
  if (!stored.ok) throw new Error(`${file} has gone since the server started. Restart it.`);
  const headers = {
    "content-type": getMimeType(file, TYPES) ?? "application/octet-stream",
    "cache-control": "public, max-age=0, must-revalidate",
    etag: ETAGS[file] ?? "",
  };
  return new Response(stored.body, { status, headers });
}
