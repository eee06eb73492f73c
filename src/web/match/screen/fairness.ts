// How far the dice were checked, in words.

import type { Round } from "../../../api/types";
import { type Level, levelOf } from "../../../audit/fairness-log";
import { type Turn, turnsOf } from "../../../session/turn";
import type { FairnessLog } from "../fairness-log";
import { knownRounds } from "../read";
import type { Match } from "../state";
import { boardOf, lastTurn } from "./board";

export interface Mark {
  level: Level | "failed" | "none";
  title: string;
}

const TITLES: Record<Level, string> = {
  verified: "Dice verified",
  shared: "Shared dice verified",
  committed: "Dice match the commitment",
  unwitnessed: "Dice not witnessed",
  elsewhere: "A move came from elsewhere",
};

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

export function levelShown({ turns, alarm }: FairnessLog, round: Round, turn: Turn): keyof typeof LEVELS {
  return alarm?.round === round.number ? "failed" : levelOf(round, turn, turns);
}

/** The mark of the last turn, unless an earlier one calls for attention. */
export function markOf(match: Match): Mark {
  const { turns, alarm } = match.log;
  if (alarm) return { level: "failed", title: "Dice check failed" };
  const last = lastTurn(boardOf(match));
  if (!last) return { level: "none", title: "Fair dice" };
  const levels = knownRounds(match).flatMap((round) =>
    turnsOf(round).map((turn) => levelOf(round, turn, turns)),
  );
  const level = levels.includes("elsewhere") ? "elsewhere" : levelOf(last.round, last.turn, turns);
  // Across devices the mark would otherwise change with every turn.
  const isMixed =
    (level === "verified" || level === "committed") &&
    levels.includes("verified") &&
    levels.includes("committed");
  return isMixed
    ? { level: "verified", title: "Dice verified on your turns" }
    : { level, title: TITLES[level] };
}
