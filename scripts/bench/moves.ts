// How fast a move is.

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

/** In many short turns, so that a busy moment of the machine falls on all. `other` is a built checkout to run beside this one. */
export async function againstTheFloor(other?: string): Promise<void> {
  const floor = await contestant("Floor", await startFloor());
  const sides = [floor, await contestant("Moves", await startDicecup())];
  if (other) sides.push(await contestant(`Moves in ${other}`, await startDicecup(other)));
  for (let turn = 0; turn < TURNS; turn++) {
    // Each takes every place in the order, since one server's writes can slow the next.
    for (const side of [...sides.slice(turn % sides.length), ...sides.slice(0, turn % sides.length)]) {
      side.elapsed += await millisecondsOf(async () =>
        side.latencies.push(...(await sideBySide(side.movers, MOVES_PER_TURN))),
      );
    }
  }
  for (const { name, server, elapsed, latencies } of sides) {
    const [p50, p99] = [50, 99].map((percent) => percentile(latencies, percent).toFixed(1));
    const rate = ((latencies.length * 1000) / elapsed).toFixed(0);
    console.log(
      `${name}: ${rate} a second, p50 ${p50} ms, p99 ${p99} ms, ${(floor.elapsed / elapsed).toFixed(2)} of the floor`,
    );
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
  const [first, last] = [percentile(early, 50), percentile(late, 50)];
  console.log(
    `A move at round 10: ${first.toFixed(2)} ms; from round 9,000: ${last.toFixed(2)} ms (${(last / first).toFixed(2)} times)`,
  );
  await server.stop();
}
