// What the product takes in memory, storage, CPU time and bytes.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { percentile, post, sideBySide } from "./load";
import { startDicecup } from "./servers";

/** `other` is a built checkout to measure as well. */
export async function startUp(other?: string): Promise<void> {
  for (const checkout of other ? [".", other] : ["."]) {
    const times: number[] = [];
    const sizes: number[] = [];
    while (times.length < 9) {
      const before = performance.now();
      const server = await startDicecup(checkout);
      await post(`${server.origin}/api/v1/games/dice-duel/roll`);
      times.push(performance.now() - before);
      await sleep(1500);
      sizes.push(server.residentMb());
      await server.stop();
    }
    const [time, size] = [times, sizes].map((values) => percentile(values, 50).toFixed(0));
    console.log(`The server in ${checkout}: its first reply after ${time} ms, and ${size} MB when idle`);
  }
}

export async function memory(): Promise<void> {
  const server = await startDicecup();
  const playOne = async () => sideBySide([await server.newSession()], 5);
  let peak = 0;
  for (let played = 0; played < 3000; played += 50) {
    // At most 50 a second, since the limit on open files caps how many sessions may be open at once.
    await Promise.all([sideBySide(Array(10).fill(playOne), 5), sleep(1000)]);
    peak = Math.max(peak, server.residentMb());
  }
  console.log(`Memory through 3,000 sessions: ${peak.toFixed(0)} MB at most`);
  await server.stop();
}

const computers = (count: number) => Array(count).fill({ kind: "computer" });

const STORED = {
  "Dice Duel": { game: "dice-duel" },
  "Run For It Family, 8 people": { game: "run-for-it-family", players: Array(8).fill({}) },
};

export async function storage(): Promise<void> {
  const server = await startDicecup();
  async function play(table: object, totalRounds: number): Promise<string> {
    let { session, token } = JSON.parse(
      await post(`${server.origin}/api/v1/sessions`, { ...table, totalRounds }),
    );
    while (session.next)
      session = JSON.parse(await post(`${session.links.self}/roll`, { entropy: "0".repeat(32) }, token));
    return join(server.data, "sessions/dicecup-GameSession", `${session.id}.sqlite`);
  }
  const files: [string, string, string][] = [];
  for (const [name, table] of Object.entries(STORED))
    files.push([name, await play(table, 5), await play(table, 100)]);
  // A session's write-ahead log is folded into its file when it closes, after 10 seconds.
  await sleep(12_000);
  for (const [name, ...paths] of files) {
    const [short = 0, long = 0] = paths.map((path) => statSync(path).size / 1000);
    console.log(
      `Stored, ${name}: ${short.toFixed(0)} KB for five rounds, then ${((long - short) / 95).toFixed(1)} KB a round`,
    );
  }
  await server.stop();
}

const COLD: [name: string, path: string, body?: object][] = [
  ["The index", "/api/v1"],
  ["The family game's odds", "/api/v1/games/run-for-it-family/odds"],
  ["openapi.json", "/api/v1/openapi.json"],
  ["A game's page", "/play/dice-duel"],
  [
    "A table of 40 that is refused, so no object runs",
    "/api/v1/sessions",
    { game: "odd-or-even", players: computers(40), targetScore: 1 },
  ],
  ["Creating a game", "/api/v1/sessions", { game: "dice-duel", players: ["Jack"] }],
  ["Creating 40 computers", "/api/v1/sessions", { game: "odd-or-even", players: computers(40) }],
  [
    "The same, 100 rounds, as text",
    "/api/v1/sessions?format=text",
    { game: "odd-or-even", players: computers(40), totalRounds: 100 },
  ],
];

export async function coldStarts(): Promise<void> {
  for (const [name, path, body] of COLD) {
    const first: number[] = [];
    const tenth: number[] = [];
    for (let start = 0; start < 5; start++) {
      const server = await startDicecup();
      const times: number[] = [];
      while (times.length < 10) {
        const before = server.cpuMs();
        // Cloudflare compresses outside the Worker.
        const init = {
          headers: { "accept-encoding": "identity" },
          ...(body && { method: "POST", body: JSON.stringify(body) }),
        };
        await (await fetch(server.origin + path, init)).text();
        times.push(server.cpuMs() - before);
      }
      first.push(times[0] ?? 0);
      tenth.push(times[9] ?? 0);
      await server.stop();
    }
    const [cold, warm] = [first, tenth].map((times) => percentile(times, 50).toFixed(1));
    console.log(`${name}: ${cold} ms of CPU as the first request, ${warm} ms as the tenth`);
  }
}

export function sizes(): void {
  const assets = (prefix: string) =>
    readdirSync("public/assets").flatMap((name) => (name.startsWith(prefix) ? `public/assets/${name}` : []));
  const groups = {
    "The Worker": ["dist/worker.js"],
    "A game page's script and stylesheet": assets("app-"),
    "The QR library": assets("qr-library-"),
    "embed.js": ["public/embed.js"],
  };
  for (const [name, paths] of Object.entries(groups)) {
    const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
    console.log(`${name}: ${(bytes / 1000).toFixed(1)} KB gzipped`);
  }
}
