// A round at a table of 40, where every move is pushed to 41 sockets.

import { request } from "node:http";
import type { Socket } from "node:net";
import { millisecondsOf, percentile, post, sideBySide } from "./load";
import { startDicecup } from "./servers";

const SEATS = 40;
const ROUNDS = 60;
const WARM_UP_ROUNDS = 10;

/** It only counts what it gets, so that reading costs this process next to nothing. */
function connect(url: string, isCompressed: boolean): Promise<Socket> {
  const headers = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": btoa("sixteen bytes..."),
    ...(isCompressed && { "sec-websocket-extensions": "permessage-deflate" }),
  };
  return new Promise((resolve, reject) => {
    request(url, { headers })
      .on("upgrade", (_, socket) => resolve(socket.resume()))
      .on("error", reject)
      .end();
  });
}

/** One short text frame, with a mask of zeros. */
function send(socket: Socket, text: string): void {
  socket.write(Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0, ...Buffer.from(text)]));
}

/** Seats a class at one game. `playRound` notes how long the round took, and what one socket got. */
async function seatClass(origin: string, game: string, move: "guess" | "roll", isCompressed: boolean) {
  const table = { game, players: [], hosts: "creator", totalRounds: ROUNDS };
  const { session, token, lobby } = JSON.parse(await post(`${origin}/api/v1/sessions`, table));
  const { self } = session.links;
  const tokens: string[] = [];
  while (tokens.length < SEATS)
    tokens.push(
      JSON.parse(await post(`${self}/seats`, { name: `Pupil ${tokens.length}` }, lobby.code)).token,
    );
  const sockets: Socket[] = [];
  for (const each of [token, ...tokens]) {
    const socket = await connect(`${self}/live`, isCompressed);
    send(socket, JSON.stringify({ token: each }));
    sockets.push(socket);
  }

  const [times, bytes]: [number[], number[]] = [[], []];
  let bytesSoFar = 0;
  async function playRound(round: number): Promise<void> {
    const time = await millisecondsOf(async () => {
      for (const [seat, each] of tokens.entries()) {
        const guess = move === "guess" ? ["even", "odd"][seat % 2] : undefined;
        await post(
          `${self}/${move}`,
          { round, guess, entropy: crypto.randomUUID().replaceAll("-", "") },
          each,
        );
      }
      // As often as the page would, at this pace.
      if (round % 2 === 0) for (const socket of sockets) send(socket, "ping");
    });
    const bytesRead = sockets[0]?.bytesRead ?? 0;
    times.push(time);
    bytes.push(bytesRead - bytesSoFar);
    bytesSoFar = bytesRead;
  }
  return { game, sockets, times, bytes, playRound };
}

function medianOnceWarm(values: number[]): number {
  return percentile(values.slice(WARM_UP_ROUNDS), 50);
}

export async function classRound(): Promise<void> {
  const server = await startDicecup();
  for (const isCompressed of [false, true]) {
    const guessing = await seatClass(server.origin, "odd-or-even", "guess", isCompressed);
    const classes = [
      guessing,
      await seatClass(server.origin, "run-for-it", "roll", isCompressed),
      await seatClass(server.origin, "run-for-it-family", "roll", isCompressed),
    ];
    const roll = await server.newSession();
    const unwatched: number[] = [];
    // They alternate, so that a busy spell on the machine slows them all alike.
    for (let round = 1; round <= ROUNDS; round++) {
      for (const { playRound } of classes) await playRound(round);
      unwatched.push(await millisecondsOf(() => sideBySide([roll], SEATS)));
    }

    for (const { game, sockets, times, bytes } of classes) {
      for (const socket of sockets) socket.destroy();
      const time = medianOnceWarm(times);
      const ratioTo = (others: number[]) => (time / medianOnceWarm(others)).toFixed(2);
      console.log(
        `A round of 40 in ${game} with 41 ${isCompressed ? "compressed" : "plain"} sockets: ${time.toFixed(0)} ms, ${ratioTo(guessing.times)} times Odd or Even, ${ratioTo(unwatched)} times 40 rolls with none; ${(medianOnceWarm(bytes) / 1000).toFixed(0)} KB to each socket`,
      );
    }
  }
  await server.stop();
}
