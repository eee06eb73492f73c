// Sockets to the built local server.

import { request } from "node:http";
import { fetch as fetchWithUpgrade } from "miniflare";
import { onTestFinished } from "vitest";

const UPGRADE = {
  connection: "upgrade",
  upgrade: "websocket",
  "sec-websocket-version": 13,
  "sec-websocket-key": btoa("sixteen bytes..."),
};

/** One that reads and sends nothing after the handshake, like a phone that has gone out of range. */
export function deadSocket({ links }, context = { onTestFinished }, headers = {}) {
  return new Promise((resolve, reject) => {
    request(`${links.self}/live`, { headers: { ...UPGRADE, ...headers } }, (reply) =>
      reject(new Error(`Got ${reply.resume().statusCode}`)),
    )
      .on("upgrade", (_, socket) => {
        context.onTestFinished(() => socket.destroy());
        resolve(socket.on("error", () => {}).pause());
      })
      .on("error", reject)
      .end();
  });
}

/** A text frame of under 126 bytes, as a client sends it, with a mask of zeros. */
export const frameOf = (text) => Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0, ...Buffer.from(text)]);

export async function liveSocket({ links }, greeting) {
  const { webSocket } = await fetchWithUpgrade(`${links.self}/live`, { headers: { upgrade: "websocket" } });
  const seen = { sessions: [], online: null, pongs: 0, closedWith: null, socket: webSocket };
  webSocket.addEventListener("message", ({ data }) => {
    if (data === "pong") seen.pongs++;
    else if (data.startsWith('{"online"')) seen.online = JSON.parse(data).online;
    else seen.sessions.push(JSON.parse(data));
  });
  webSocket.addEventListener("close", ({ code }) => {
    seen.closedWith = code;
  });
  webSocket.accept();
  if (greeting) webSocket.send(JSON.stringify(greeting));
  return seen;
}
