import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesOf } from "./hash";

/** 252 is the largest multiple of 6 in a byte. Using the four values above it would favour faces 1 to 4. */
export function faceOf(byte: number): number | null {
  return byte < 252 ? (byte % 6) + 1 : null;
}

/** The endless row of dice that a seed and every seat's entropy determine. Each call gives the next die. */
export function diceFrom(seed: string, entropy: readonly string[]): () => number {
  const row = faces(bytesOf(seed), entropy.join(","));
  return () => row.next().value;
}

function* faces(key: Uint8Array, entropy: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    for (const byte of hmac(sha256, key, bytesOf(`${entropy}:${block}`))) {
      const face = faceOf(byte);
      if (face !== null) yield face;
    }
  }
}
