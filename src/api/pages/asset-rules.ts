// How the static files are served. The build writes these rules into Cloudflare's `_headers` and `_redirects`,
// and the local server applies them itself. In a pattern, a final `*` stands for anything.

import type { HeaderMap } from "../http/problem";

export const SHELL = "/shell";

/** The pages that the shell draws, going by their address. */
export const SHELL_ROUTES = ["/play/*", "/s/*", "/j/*", "/embed/*"];

export const POLICY = "Content-Security-Policy";

const ANY_ORIGIN = { "Access-Control-Allow-Origin": "*" };
const ANY_EMBEDDER = { "Cross-Origin-Resource-Policy": "cross-origin" };
const FOR_GOOD = { "Cache-Control": "public, max-age=31536000, immutable" };

/** The headers for each pattern. Where two patterns set one header, the later wins. */
export function headerRules(paths: string[], host?: string): Record<string, HeaderMap> {
  const hashed = paths.filter((path) => /^\/assets\/.*\.(js|css)$/.test(path));
  return {
    "/*": {
      [POLICY]: `${policyOn()}; frame-ancestors 'none'`,
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "no-referrer",
    },
    // Any site may frame an embed, even one that is cross-origin isolated.
    "/embed/*": { [POLICY]: policyOn(host), "Cross-Origin-Embedder-Policy": "require-corp", ...ANY_EMBEDDER },
    "/s/*": { "X-Robots-Tag": "noindex" },
    "/j/*": { "X-Robots-Tag": "noindex" },
    // A sandboxed frame has no origin, so even its own modules need CORS.
    "/assets/*": { ...ANY_ORIGIN, ...ANY_EMBEDDER },
    // By name, since a pattern would also keep a 404 for a year.
    ...Object.fromEntries(hashed.map((path) => [path, FOR_GOOD])),
    "/embed.js": { ...ANY_ORIGIN, ...ANY_EMBEDDER },
    // By its ending it would be served as a video.
    "/embed.d.ts": { "Content-Type": "text/plain; charset=utf-8" },
    "/outcomes/*": ANY_ORIGIN,
  };
}

/** In a sandboxed frame WebKit matches nothing with 'self', so an embed's policy also names its host. */
export function policyOn(host?: string): string {
  const sources = (folder: string, schemes: string[]) =>
    ["'self'", ...(host ? schemes.map((scheme) => `${scheme}://${host}:*/${folder}/`) : [])].join(" ");
  const assets = sources("assets", ["http", "https"]);
  const api = sources("api", ["http", "https", "ws", "wss"]);
  return `default-src 'none'; script-src ${assets}; style-src ${assets}; img-src 'self'; connect-src ${api}; base-uri 'none'; form-action 'none'`;
}

export function matches(pattern: string, path: string): boolean {
  return pattern.endsWith("*") ? path.startsWith(pattern.slice(0, -1)) : path === pattern;
}
