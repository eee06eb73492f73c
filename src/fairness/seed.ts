import { randomHex, sha256Hex } from "./hash";

export function newSeed(): string {
  return randomHex(32);
}

/** Shown before a round. It binds the server to the seed and tells nothing of the dice. */
export function commitmentTo(seed: string): string {
  return sha256Hex(`commit:${seed}`);
}
