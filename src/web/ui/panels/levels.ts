import type { Round } from "../../../api/types";
import { type Level, levelOf } from "../../../audit/fairness-log";
import type { Turn } from "../../../session/turn";
import type { Witness } from "../../match/witness";

export const LEVELS: Record<Level | "failed", { word: string; meaning: string }> = {
  verified: {
    word: "Verified",
    meaning:
      "The server committed to its seed first. Only then did this browser add its own randomness, so the server could not choose the dice.",
  },
  shared: {
    word: "Shared",
    meaning:
      "The seed is the one committed to, and this browser's randomness is in the dice. The server and another player could choose them only by working together.",
  },
  committed: {
    word: "Watched",
    meaning:
      "This browser saw the commitment before the turn, so the seed was not changed. It added no randomness of its own.",
  },
  unwitnessed: {
    word: "Unseen",
    meaning:
      "This browser did not see the commitment before the turn. The record agrees with itself, which is all that it can show.",
  },
  elsewhere: {
    word: "Elsewhere",
    meaning:
      "Your seat's move did not come from this browser, and its own came too late. That is as it should be if you also play this seat on another device. If you do not, someone else moved for you.",
  },
  failed: { word: "Failed", meaning: "The proof does not hold." },
};

export function levelShown({ notes, alarm }: Witness, round: Round, turn: Turn): keyof typeof LEVELS {
  return alarm?.round === round.number ? "failed" : levelOf(round, turn, notes);
}
