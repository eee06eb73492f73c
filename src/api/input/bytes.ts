import { Problem } from "../problem";

const BODY_LIMIT = 16 * 1024;
/** workerd drops a connection whose body went unread, so a body up to this size is read only to be thrown away. */
const DISCARD_LIMIT = 8 * 1024 * 1024;

/** Keeps no more than the limit, whether or not the length was announced. */
export async function readBytes(request: Request): Promise<Uint8Array> {
  const announced = request.headers.get("content-length");
  if (announced === "0") return new Uint8Array();
  if (announced === null) return readChunks(request.body);
  // The runtime holds a body to its announced length, and one read is much cheaper than a stream.
  if (Number(announced) <= BODY_LIMIT) return new Uint8Array(await request.arrayBuffer());
  if (Number(announced) <= DISCARD_LIMIT) await request.body?.pipeTo(new WritableStream());
  throw tooLarge();
}

async function readChunks(body: ReadableStream<Uint8Array> | null): Promise<Uint8Array> {
  if (!body) return new Uint8Array();
  const bytes = new Uint8Array(BODY_LIMIT);
  let length = 0;
  for await (const chunk of body) {
    if (length + chunk.length > BODY_LIMIT) throw tooLarge();
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}

function tooLarge(): Problem {
  return new Problem(
    "too-large",
    `The body is over ${BODY_LIMIT / 1024} KiB. Send only this request's fields.`,
  );
}

const UTF_8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

/** UTF-8, or UTF-16 behind a byte-order mark, as Windows saves files. Null for anything else. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    const text = decoderFor(bytes).decode(bytes);
    // UTF-16 with no mark passes for UTF-8 that is half zeros.
    return text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}

function decoderFor([first, second]: Uint8Array): TextDecoder {
  if (first === 0xff && second === 0xfe)
    return new TextDecoder("utf-16le", { fatal: true, ignoreBOM: false });
  if (first === 0xfe && second === 0xff)
    return new TextDecoder("utf-16be", { fatal: true, ignoreBOM: false });
  return UTF_8;
}
