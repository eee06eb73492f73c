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

function decoderFor([first, second]: Uint8Array): typeof UTF_8 {
  if (first === 0xff && second === 0xfe)
    return new TextDecoder("utf-16le", { fatal: true, ignoreBOM: false });
  if (first === 0xfe && second === 0xff)
    return new TextDecoder("utf-16be", { fatal: true, ignoreBOM: false });
  return UTF_8;
}
