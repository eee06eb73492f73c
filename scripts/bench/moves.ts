// How fast a move is.

import { sumOf } from "../../src/games/dice";
import { millisecondsOf, percentile, sideBySide } from "./load";
import { type Server, startDicecup, startFloor } from "./servers";

const SESSIONS = 32;
/** Two processes of one build can differ by a tenth or more, so each side is started afresh several times. */
const STARTS = 6;
const TURNS_PER_START = 6;
const MOVES_PER_TURN = 20;
const WARM_UP_MOVES = 60;

interface Side {
  name: string;
  start(): Promise<Server>;
  /** For each start, how long its turns took. */
  elapsed: number[];
  latencies: number[];
}

const rotated = <T>(list: T[], by: number): T[] => [
  ...list.slice(by % list.length),
  ...list.slice(0, by % list.length),
];

/** `other` is a built checkout to run beside this one. */
export async function againstTheFloor(other?: string): Promise<void> {
  const side = (name: string, start: Side["start"]): Side => ({ name, start, elapsed: [], latencies: [] });
  const floor = side("Floor", startFloor);
  const sides = [floor, side("Moves", () => startDicecup())];
  if (other) sides.push(side(`Moves in ${other}`, () => startDicecup(other)));
  for (let start = 0; start < STARTS; start++) await race(rotated(sides, start));

  for (const { name, elapsed, latencies } of sides) {
    const [p50, p99] = [50, 99].map((percent) => percentile(latencies, percent).toFixed(1));
    const rate = ((latencies.length * 1000) / sumOf(elapsed)).toFixed(0);
    const ratios = elapsed.map((time, start) => ((floor.elapsed[start] ?? 0) / time).toFixed(2));
    console.log(
      `${name}: ${rate} a second, p50 ${p50} ms, p99 ${p99} ms, ${(sumOf(floor.elapsed) / sumOf(elapsed)).toFixed(2)} of the floor (by start: ${ratios.join(" ")})`,
    );
  }
}

/** In short turns, so that a busy moment of the machine falls on every side. */
async function race(sides: Side[]): Promise<void> {
  const running = [];
  for (const side of sides) {
    const server = await side.start();
    const movers = await Promise.all(Array.from({ length: SESSIONS }, server.newSession));
    await sideBySide(movers, WARM_UP_MOVES);
    running.push({ side, server, movers, elapsed: 0 });
  }
  for (let turn = 0; turn < TURNS_PER_START; turn++) {
    // Each takes every place in the order, since one server's writes can slow the next.
    for (const each of rotated(running, turn)) {
      each.elapsed += await millisecondsOf(async () =>
        each.side.latencies.push(...(await sideBySide(each.movers, MOVES_PER_TURN))),
      );
    }
  }
  for (const { side, server, elapsed } of running) {
    side.elapsed.push(elapsed);
    await server.stop();
  }
}

export async function lateInALongGame(): Promise<void> {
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
  const first = percentile(early, 50);
  const last = percentile(late, 50);
  console.log(
    `A move at round 10: ${first.toFixed(2)} ms; from round 9,000: ${last.toFixed(2)} ms (${(last / first).toFixed(2)} times)`,
  );
  await server.stop();
}
