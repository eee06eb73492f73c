// Lists the static files, and writes the rules for them in Cloudflare's form.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { headerRules, POLICY, policyOn, SHELL, SHELL_ROUTES } from "../../src/api/pages/asset-rules";
import { sha256Hex } from "../../src/fairness/hash";
import { write } from "./output";

/** A host of more labels than this gets only 'self'. */
const LABELS = [":a", ":b", ":c", ":d", ":e", ":f", ":g", ":h"];

/** Each file's path, with its ETag. Cloudflare's two files of rules are not served, and neither are hidden files. */
export function listFiles(): Record<string, string> {
  const paths = readdirSync("public", { recursive: true, encoding: "utf8" })
    .map((name) => `/${name.replaceAll("\\", "/")}`)
    .filter((path) => !/\/[_.]/.test(path) && statSync(`public${path}`).isFile());
  const etagOf = (path: string) => `"${sha256Hex(readFileSync(`public${path}`, "latin1")).slice(0, 32)}"`;
  return Object.fromEntries(paths.sort().map((path) => [path, etagOf(path)]));
}

export function buildAssetRules(paths: string[]): void {
  // A placeholder matches one label of a host. A splat would match any host, but also run on into the path.
  const hosts = LABELS.map((_, last) => LABELS.slice(0, last + 1).join("."));
  const embeds = hosts.map((host) => [`https://${host}/embed/*`, { [POLICY]: policyOn(host) }] as const);
  const rules = [...Object.entries(headerRules(paths)), ...embeds].map(([pattern, headers]) => {
    // Cloudflare would join a second policy to the first.
    const dropped = pattern !== "/*" && POLICY in headers ? [`! ${POLICY}`] : [];
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    return `${[pattern, ...dropped, ...lines].join("\n  ")}\n`;
  });
  // Cloudflare is reported to sort the rules, while `wrangler dev` takes them as written.
  write("public/_headers", rules.sort().join("\n"));
  write("public/_redirects", SHELL_ROUTES.map((route) => `${route} ${SHELL} 200\n`).join(""));
}
