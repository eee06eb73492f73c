// `npm run bench`. docs/performance.md has the figures, and says what each one means.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { millisecondsOf, percentile, sideBySide } from "./load";
import { type Server, startDicecup, startFloor } from "./servers";

const SESSIONS = 32;
const TURNS = 60;
const MOVES_PER_TURN = 20;
const WARM_UP_MOVES = 200;

async function contestant(name: string, server: Server) {
  const movers = await Promise.all(Array.from({ length: SESSIONS }, server.newSession));
  await sideBySide(movers, WARM_UP_MOVES);
  return { name, server, movers, elapsed: 0, latencies: [] as number[] };
}

/** In many short turns, so that a busy moment of the machine falls on both. */
async function againstTheFloor(): Promise<void> {
  const moves = await contestant("Moves", await startDicecup());
  const floor = await contestant("Floor", await startFloor());
  for (let turn = 0; turn < TURNS; turn++) {
    for (const side of [moves, floor]) {
      side.elapsed += await millisecondsOf(async () =>
        side.latencies.push(...(await sideBySide(side.movers, MOVES_PER_TURN))),
      );
    }
  }
  for (const { name, server, elapsed, latencies } of [moves, floor]) {
    const [p50, p99] = [50, 99].map((percent) => percentile(latencies, percent).toFixed(1));
    console.log(
      `${name}: ${((latencies.length * 1000) / elapsed).toFixed(0)} a second, p50 ${p50} ms, p99 ${p99} ms`,
    );
    await server.stop();
  }
  console.log(`Ratio: ${(floor.elapsed / moves.elapsed).toFixed(2)}`);
}

async function lateInALongGame(): Promise<void> {
  const server = await startDicecup();
  const old = await server.newSession();
  await sideBySide([old], 8999);
  const early: number[] = [];
  const late: number[] = [];
  for (let sample = 0; sample < 200; sample++) {
    const young = await server.newSession();
    await sideBySide([young], 9);
    early.push(await millisecondsOf(young));
    late.push(await millisecondsOf(old));
  }
  const [first, last] = [percentile(early, 50), percentile(late, 50)];
  console.log(
    `A move at round 10: ${first.toFixed(2)} ms; from round 9,000: ${last.toFixed(2)} ms (${(last / first).toFixed(2)} times)`,
  );
  await server.stop();
}

async function memory(): Promise<void> {
  const server = await startDicecup();
  const playOne = async () => sideBySide([await server.newSession()], 5);
  let peak = 0;
  for (let played = 0; played < 3000; played += 100) {
    await sideBySide(Array(10).fill(playOne), 10);
    peak = Math.max(peak, server.residentMb());
  }
  console.log(`Memory through 3,000 sessions: ${peak.toFixed(0)} MB at most`);
  await server.stop();
}

async function coldOdds(): Promise<void> {
  const times: number[] = [];
  for (let start = 0; start < 5; start++) {
    const server = await startDicecup();
    // A page opens the connection, and leaves the Worker cold.
    await (await fetch(server.origin)).text();
    times.push(
      await millisecondsOf(async () => (await fetch(`${server.origin}/api/v1/games/run-for-it/odds`)).text()),
    );
    await server.stop();
  }
  console.log(`Odds as the Worker's first request: ${percentile(times, 50).toFixed(1)} ms, there and back`);
}

function sizes(): void {
  for (const path of ["dist/worker.js", "public/assets/app.js", "public/assets/app.css", "public/embed.js"]) {
    console.log(`${path}: ${(gzipSync(readFileSync(path)).length / 1000).toFixed(1)} KB gzipped`);
  }
}

const PARTS = { floor: againstTheFloor, late: lateInALongGame, memory, odds: coldOdds, sizes };
const wanted = process.argv.slice(2);
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, run] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await run();
}
