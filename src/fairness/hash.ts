import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

// A library in place of crypto.subtle: it is synchronous, so a move has no `await` to be interrupted at,
// and it also works in a page served over plain HTTP.

const encoder = new TextEncoder();

export function bytesOf(text: string): Uint8Array {
  return encoder.encode(text);
}

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(bytesOf(text)));
}

export function randomHex(byteCount: number): string {
  return bytesToHex(randomBytes(byteCount));
}
