// Runs the shell examples as they are written, each page in one shell. A `text` block that directly
// follows an example is its exact output.

import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PROBLEMS } from "../../src/api/http/problem";
import { blockIn } from "../support/docs";
import { newFolder, startServer } from "../support/server";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, "utf8");

function examplesIn(page) {
  return [...read(page).matchAll(/^```(?:sh|powershell)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms)]
    .map(([, script, output]) => ({ script, output }))
    .filter(({ script }) => !script.startsWith("npm "));
}

// The examples name the usual port. curl's own settings lead that to this server.
const server = await startServer();
const home = newFolder();
writeFileSync(
  join(home, ".curlrc"),
  `connect-to = "127.0.0.1:8787:127.0.0.1:${server.port}"\nnoproxy = "*"\n`,
);

test.each(PAGES.filter((page) => examplesIn(page).length > 0))("the examples in %s work", async (page) => {
  const examples = examplesIn(page);
  const script = [
    'curl.exe() { curl "$@"; }',
    `npx() { shift; node "${resolve("dist/cli.js")}" "\${@/:8787/:${server.port}}"; }`,
    ...examples.map(({ script }) => `${script}printf '\\0'`),
  ].join("\n");
  const options = { cwd: home, env: { ...process.env, CURL_HOME: home } };
  const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], options);

  const printed = stdout.split("\0");
  for (const [index, { script, output }] of examples.entries()) {
    if (output) expect(printed[index], script).toBe(output);
    else expect(printed[index], script).not.toContain('"code":');
  }
  expect(printed.join("")).not.toBe("");
});

test("every link between pages leads to a file", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, to]) => join(dirname(page), to)),
  );
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test("the table of errors has every code, with its status", () => {
  const rows = [...read("docs/errors.md").matchAll(/^\| (\d{3}) \| `(.+?)`/gm)].map(([, status, code]) => [
    code,
    Number(status),
  ]);
  expect(rows).toEqual(Object.entries(PROBLEMS).map(([code, { status }]) => [code, status]));
});

test("the Python checker passes on the outcome file, and fails for a wrong rule", async () => {
  const checker = blockIn("docs/games.md", "python").replace("http://127.0.0.1:8787", server.origin);
  const run = (code) =>
    promisify(execFile)("python3", ["-c", code], { env: { ...process.env, no_proxy: "*" } });
  expect((await run(checker)).stdout).toBe("All 46656 rolls agree.\n");
  await expect(run(checker.replace("return length", "return length + 1"))).rejects.toThrow(/AssertionError/);
});
