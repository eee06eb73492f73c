import { Problem } from "../http/problem";
import { mistake } from "./mistake";

const BODY_LIMIT = 16 * 1024;
/** workerd drops a connection whose body went unread, so a body up to this size is read only to be thrown away. */
const DISCARD_LIMIT = 8 * 1024 * 1024;

/** Keeps no more than the limit, whether or not the length was announced. */
export async function readBytes(request: Request): Promise<Uint8Array> {
  const announced = request.headers.get("content-length");
  if (announced === "0") return new Uint8Array();
  if (Number(announced) > DISCARD_LIMIT) throw tooLarge();
  let bytes: Uint8Array | null;
  try {
    // The runtime holds a body to its announced length, and one read is much cheaper than a stream.
    const isSmall = announced !== null && Number(announced) <= BODY_LIMIT;
    bytes = isSmall ? await request.bytes() : await readChunks(request.body);
  } catch {
    throw mistake("The body is incomplete, or its chunks are malformed. Send the whole request again.");
  }
  if (!bytes) throw tooLarge();
  return bytes;
}

/** For a request that is answered without its body, so that its connection can carry the next. */
export async function discardBody(request: Request): Promise<void> {
  if (!request.bodyUsed) await readBytes(request).catch(() => {});
}

/** Null for a body that is over the limit. */
async function readChunks(body: ReadableStream<Uint8Array> | null): Promise<Uint8Array | null> {
  if (!body) return new Uint8Array();
  const bytes = new Uint8Array(BODY_LIMIT);
  let length = 0;
  for await (const chunk of body) {
    if (length + chunk.length <= BODY_LIMIT) bytes.set(chunk, length);
    length += chunk.length;
    if (length > DISCARD_LIMIT) break;
  }
  return length <= BODY_LIMIT ? bytes.subarray(0, length) : null;
}

function tooLarge(): Problem {
  return new Problem(
    "too-large",
    `The body is over ${BODY_LIMIT / 1024} KiB. Send only this request's fields.`,
  );
}
