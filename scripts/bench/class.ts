// A round at a table of 40, where every guess is pushed to 41 sockets.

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

export async function classRound(): Promise<void> {
  const server = await startDicecup();
  for (const isCompressed of [false, true]) {
    const table = { game: "odd-or-even", players: [], maxPlayers: SEATS, totalRounds: ROUNDS };
    const { session, token, lobby } = JSON.parse(await post(`${server.origin}/api/v1/sessions`, table));
    const { self } = session.links;
    const tokens: string[] = [];
    while (tokens.length < SEATS)
      tokens.push(
        JSON.parse(await post(`${self}/seats`, { name: `Pupil ${tokens.length}` }, lobby.token)).token,
      );
    const sockets: Socket[] = [];
    for (const each of [token, ...tokens]) {
      const socket = await connect(`${self}/live`, isCompressed);
      send(socket, JSON.stringify({ token: each }));
      sockets.push(socket);
    }

    const roll = await server.newSession();
    const [guessing, rolling, bytes]: [number[], number[], number[]] = [[], [], []];
    for (let round = 1; round <= ROUNDS; round++) {
      const before = sockets[0]?.bytesRead ?? 0;
      const timeToGuess = await millisecondsOf(async () => {
        for (const [seat, each] of tokens.entries()) {
          await post(
            `${self}/guess`,
            { round, guess: seat % 2 ? "odd" : "even", entropy: crypto.randomUUID().replaceAll("-", "") },
            each,
          );
        }
        // As often as the page would, at this pace.
        if (round % 2 === 0) for (const socket of sockets) send(socket, "ping");
      });
      const timeToRoll = await millisecondsOf(() => sideBySide([roll], SEATS));
      if (round <= WARM_UP_ROUNDS) continue;
      guessing.push(timeToGuess);
      rolling.push(timeToRoll);
      bytes.push((sockets[0]?.bytesRead ?? 0) - before);
    }
    for (const socket of sockets) socket.destroy();

    const [round = 0, rolls = 0, size = 0] = [guessing, rolling, bytes].map((values) =>
      percentile(values, 50),
    );
    console.log(
      `A round of 40 with 41 ${isCompressed ? "compressed" : "plain"} sockets: ${round.toFixed(0)} ms, ${(round / rolls).toFixed(2)} times 40 rolls with none; ${(size / 1000).toFixed(0)} KB to each socket`,
    );
  }
  await server.stop();
}
