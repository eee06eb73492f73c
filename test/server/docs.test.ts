// Runs the shell examples as they are written, each page in one shell. A `text` block that directly
// follows an example is its exact output, and a `json` block has some of its fields.

import { execFile } from "node:child_process";
import { on } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PROBLEMS } from "../../src/api/http/problem";
import { blockIn } from "../support/docs";
import { newFolder } from "../support/server";
import { server } from "../support/shared-server";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, "utf8");

function examplesIn(page) {
  return [...read(page).matchAll(/^```(?:sh|powershell)\n(.*?)^```\n(?:\n```(text|json)\n(.*?)^```)?/gms)]
    .map(([, script, kind, output]) => ({ script, [kind]: output }))
    .filter(({ script }) => !script.startsWith("npm "));
}

// The examples name the usual port. curl's own settings lead that to this server.
const home = newFolder();
writeFileSync(
  join(home, ".curlrc"),
  `connect-to = "127.0.0.1:8787:127.0.0.1:${server.port}"\nnoproxy = "*"\n`,
);

const PRINTER = blockIn("docs/games.md", "python");
writeFileSync(join(home, "dice.py"), PRINTER);
const STUDENTS_RUN = readFileSync("test/cases/transcripts/three-rolls.txt", "utf8");
writeFileSync(join(home, "output.txt"), STUDENTS_RUN);

/** `typed` is what a reader types at the script's prompts. */
function runShell(script, { cwd = home, typed = "odd\n".repeat(5) } = {}) {
  const options = { cwd, env: { ...process.env, CURL_HOME: home } };
  const running = promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], options);
  // A script that reads nothing may have ended before this is written.
  running.child.stdin.on("error", () => {}).end(typed);
  return running;
}

/** Each value's type in its place, with a list's first item standing for all. */
function shapeOf(value) {
  if (value === null || typeof value !== "object") return typeof value;
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, shapeOf(field)]));
}

test.each(PAGES.filter((page) => examplesIn(page).length > 0))("the examples in %s work", async (page) => {
  const examples = examplesIn(page);
  const script = [
    // On Windows the reader copies the id and the token from the reply, and this does it for them.
    'curl.exe() { REPLY=$(curl "$@"); echo "$REPLY"; ID=$(field session) TOKEN=$(field token); }',
    // Node does not read curl's settings.
    `node() { (cd "${resolve()}" && command node "\${@/:8787/:${server.port}}"); }`,
    ...examples.map(({ script }) => `${script}printf '\\0'`),
  ].join("\n");
  const { stdout } = await runShell(script);

  const printed = stdout.split("\0");
  for (const [index, { script, text, json }] of examples.entries()) {
    if (text) expect(printed[index], script).toBe(text);
    else if (json)
      expect(shapeOf(JSON.parse(printed[index])), script).toMatchObject(shapeOf(JSON.parse(json)));
    else expect(printed[index], script).not.toContain('"code":');
  }
  expect(printed.join("")).not.toBe("");
});

test("the table of errors has every code, with its status", () => {
  const rows = [...read("docs/errors.md").matchAll(/^\| (\d{3}) \| `(.+?)`/gm)].map(([, status, code]) => [
    code,
    Number(status),
  ]);
  expect(rows).toEqual(Object.entries(PROBLEMS).map(([code, { status }]) => [code, status]));
});

const exampleWith = (page, text) => examplesIn(page).find(({ script }) => script.includes(text)).script;

test("the interactive game asks again after a typo, and ends with the game", async () => {
  const script = exampleWith("docs/curl.md", "api()") + exampleWith("docs/curl.md", "read -r");
  const { stdout } = await runShell(script, { typed: `od\n${"even\n".repeat(9)}` });
  expect(stdout.match(/"code":"[\w-]+"/g)).toEqual(['"code":"invalid-input"']);
  expect(stdout.match(/^Waiting/gm)).toHaveLength(6);
});

test("the check of a program that only prints shows the rolls that it gets wrong", async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, "dice.py"), PRINTER.replace("== 0", "== 0 and die1 + die2 < 12"));
  await expect(runShell(exampleWith("docs/games.md", "dice.py"), { cwd })).rejects.toMatchObject({
    stdout: "36c36\n< 6 6 odd\n---\n> 6 6 even\n",
  });
});

test("the checks pass in other letter case and with Windows line ends, and a wrong score does not", async () => {
  const cwd = newFolder();
  const check = (marker) => runShell(exampleWith("docs/games.md", marker), { cwd });
  writeFileSync(join(cwd, "dice.py"), PRINTER.replace(/"(odd|even)"/g, '"$1".upper(), end="\\r\\n"'));
  expect((await check("dice.py")).stdout).toBe("All rolls agree.\n");
  writeFileSync(join(cwd, "output.txt"), STUDENTS_RUN.toUpperCase().replaceAll("\n", "\r\n"));
  expect((await check("output.txt")).stdout).toBe("The runs agree.\n");
  writeFileSync(join(cwd, "output.txt"), STUDENTS_RUN.replace("score: 2", "score: 3"));
  await expect(check("output.txt")).rejects.toMatchObject({
    stdout: expect.stringContaining("< score: 3\n"),
  });
});

test.each([
  ["Dice Duel", "dice-duel", "die1,die2,points,opponentPoints"],
  ["Run For It", "run-for-it", "die1,die2,die3,die4,die5,die6,points"],
])("the columns to cut for %s are its dice and points", async (name, game, header) => {
  const [, columns] = read("docs/games.md").match(new RegExp(`\`(-f\\S+)\` in ${name}`));
  const { stdout } = await runShell(
    `curl -s http://127.0.0.1:8787/outcomes/${game}.csv | sed -n 1p | cut -d, ${columns}`,
  );
  expect(stdout).toBe(`${header}\n`);
});

test("the WebSocket example prints the players, and ends when the session is erased", async () => {
  const { created, path, token } = await server.create({ game: "dice-duel", players: ["Jack"] });
  // workerd takes 10 seconds to close a socket that has sent nothing, so the test adds a ping.
  const code = `const session = ${JSON.stringify(created.session)};
    ${blockIn("docs/live.md", "js")}
    socket.addEventListener("open", () => socket.send("ping"));
    socket.addEventListener("message", ({ data }) => data === "pong" && console.log(data));`;
  const running = promisify(execFile)(process.execPath, ["--experimental-websocket", "-e", code]);
  for await (const [text] of on(running.child.stdout, "data")) if (text.includes("pong")) break;
  await server.call("DELETE", path, { token });
  expect((await running).stdout).toContain("Jack");
});

test("in the evening with curl, the last wins are those of every game", async () => {
  const evening = read("docs/curl.md")
    .split(/^## /m)
    .find((part) => part.startsWith("A whole evening"));
  const scripts = [...evening.matchAll(/^```sh\n(.*?)^```/gms)].map(([, script]) => script);
  const { stdout } = await runShell(`${exampleWith("docs/curl.md", "api()")}${scripts.join("")}echo $ID`);
  const [wins, lastId] = stdout.trim().split("\n").slice(-2);
  const won = [];
  for (let id = lastId; id; ) {
    const { players, winners, previousId } = await server.handle(id).read();
    won.push(...winners.map((seat) => players[seat].name));
    id = previousId;
  }
  const counts = ["Jill", "Tom", "Jack", "Gran"].map(
    (name) => `${name} ${won.filter((winner) => winner === name).length}`,
  );
  expect(wins).toBe(`Wins: ${counts.join(", ")}.`);
});
