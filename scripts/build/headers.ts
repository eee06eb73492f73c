// Writes public/_headers. It is built because it names the hashed files, and repeats one policy for each length of host.

import { readdirSync } from "node:fs";
import { write } from "./output";

type Rule = [pattern: string, ...lines: string[]];

/** A host of more labels than this gets only 'self'. */
const LABELS = [":a", ":b", ":c", ":d", ":e", ":f", ":g", ":h"];

const ANY_ORIGIN = "Access-Control-Allow-Origin: *";
const ANY_EMBEDDER = "Cross-Origin-Resource-Policy: cross-origin";
const DROP_POLICY = "! Content-Security-Policy";

export function buildHeaders(): void {
  const hashed = readdirSync("public/assets").filter((name) => /\.(js|css)$/.test(name));
  const rules: Rule[] = [
    [
      "/*",
      `${policy()}; frame-ancestors 'none'`,
      "X-Content-Type-Options: nosniff",
      "Referrer-Policy: no-referrer",
    ],
    // Any site may frame an embed, even one that is cross-origin isolated.
    ["/embed/*", DROP_POLICY, policy(), "Cross-Origin-Embedder-Policy: require-corp", ANY_EMBEDDER],
    ...LABELS.map((_, last) => embedOn(LABELS.slice(0, last + 1).join("."))),
    ["/s/*", "X-Robots-Tag: noindex"],
    ["/j/*", "X-Robots-Tag: noindex"],
    // A sandboxed frame has no origin, so even its own modules need CORS.
    ["/assets/*", ANY_ORIGIN, ANY_EMBEDDER],
    // By name, since a pattern would also keep a 404 for a year.
    ...hashed.map((name): Rule => [`/assets/${name}`, "Cache-Control: public, max-age=31536000, immutable"]),
    ["/embed.js", ANY_ORIGIN, ANY_EMBEDDER],
    // By its ending it would be served as a video.
    ["/embed.d.ts", "Content-Type: text/plain; charset=utf-8"],
    ["/outcomes/*", ANY_ORIGIN],
  ];
  // Cloudflare is reported to sort the rules, while a local server takes them as written.
  rules.sort(([a], [b]) => (a < b ? -1 : 1));
  write("public/_headers", rules.map((rule) => `${rule.join("\n  ")}\n`).join("\n"));
}

/**
 * In a sandboxed frame WebKit matches nothing with 'self', so the policy also names the host.
 * A placeholder matches one label of it. A splat would match any host, but also run on into the path.
 */
function embedOn(host: string): Rule {
  return [`https://${host}/embed/*`, DROP_POLICY, policy(host)];
}

function policy(host?: string): string {
  const sources = (folder: string, schemes: string[]) =>
    ["'self'", ...(host ? schemes.map((scheme) => `${scheme}://${host}:*/${folder}/`) : [])].join(" ");
  const assets = sources("assets", ["http", "https"]);
  const api = sources("api", ["http", "https", "ws", "wss"]);
  return `Content-Security-Policy: default-src 'none'; script-src ${assets}; style-src ${assets}; img-src 'self'; connect-src ${api}; base-uri 'none'; form-action 'none'`;
}
