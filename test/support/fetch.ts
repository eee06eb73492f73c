import { request } from "node:http";
import { Readable } from "node:stream";

/** Like `fetch`, but it can set `Host` and the local address, follows no redirect, and leaves no connection open. */
export async function fetchAlone(url, { body, ...options } = {}) {
  const reply = await new Promise((resolve, reject) => {
    const outgoing = request(url, { ...options, agent: false }, resolve).on("error", reject);
    if (body instanceof ReadableStream) Readable.from(body).pipe(outgoing);
    else outgoing.end(body);
  });
  const chunks = await reply.toArray();
  const init = { status: reply.statusCode, headers: reply.headers };
  return new Response(chunks.length > 0 ? Buffer.concat(chunks) : null, init);
}
