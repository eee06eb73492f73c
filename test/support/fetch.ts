import { request } from "node:http";
import { Readable } from "node:stream";

/**
 * Like `fetch`, but on a connection of its own, and following no redirect. After five busy seconds workerd closes a
 * kept connection as soon as it has replied, and Node's `fetch` does not send the next request again.
 */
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
