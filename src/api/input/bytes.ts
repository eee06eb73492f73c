import { Problem } from "../problem";

export const BODY_LIMIT = 16 * 1024;

/** Stops at the limit, whether or not the length was announced. */
export async function readBytes(request: Request): Promise<Uint8Array> {
  const announced = request.headers.get("content-length");
  if (announced === "0") return new Uint8Array();
  // The runtime holds a body to its announced length, and one read is much cheaper than a stream.
  if (announced !== null && Number(announced) <= BODY_LIMIT)
    return new Uint8Array(await request.arrayBuffer());
  if (!request.body) return new Uint8Array();

  const bytes = new Uint8Array(BODY_LIMIT);
  let length = 0;
  for await (const chunk of request.body as ReadableStream<Uint8Array>) {
    if (length + chunk.length > BODY_LIMIT) {
      throw new Problem(
        "too-large",
        `The body is over ${BODY_LIMIT / 1024} KiB. Send only this request's fields.`,
      );
    }
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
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
