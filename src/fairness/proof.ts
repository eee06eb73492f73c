import { diceFrom } from "./dice";
import { commitmentTo } from "./seed";

export interface Proof {
  commitment: string;
  seed: string;
  /** By seat. Empty for a computer, and for a person who sent none. */
  entropy: string[];
}

export type ProofFault = "seed" | "dice";

/**
 * What is wrong with a proof of these dice (in playing order), or null. A sound proof only agrees with
 * itself: compare its commitment and entropy with those you kept to learn more than that.
 */
export function faultIn(proof: Proof, dice: readonly number[]): ProofFault | null {
  if (commitmentTo(proof.seed) !== proof.commitment) return "seed";
  const draw = diceFrom(proof.seed, proof.entropy);
  return dice.every((die) => die === draw()) ? null : "dice";
}
