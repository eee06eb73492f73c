// What the page may claim about the dice.

import { levelOf } from "../../../audit/fairness-log";
import { turnsOf } from "../../../session/turn";
import { knownRounds } from "../read";
import type { Match } from "../state";

export interface Fairness {
  kind: "unplayed" | "verified" | "rechecked" | "failed";
  title: string;
  explanation: string;
}

const LOCKED_IN = "Before each turn, the server locks in a secret number.";

const WORDS: Record<Fairness["kind"], Omit<Fairness, "kind">> = {
  unplayed: {
    title: "How the dice are checked",
    explanation: `${LOCKED_IN} Whoever moves adds randomness of their own, and the dice come from both. This browser works the dice out again after every turn.`,
  },
  verified: {
    title: "Dice verified",
    explanation: `${LOCKED_IN} Only this browser added randomness after that, so the server could not choose the dice. This browser has checked every turn.`,
  },
  rechecked: {
    title: "How the dice are checked",
    explanation: `${LOCKED_IN} This browser worked the dice out again from that number, and they match. But whoever runs the server could have chosen the dice in any turn that this browser did not play alone, so play on one device when it must be beyond doubt.`,
  },
  failed: {
    title: "Dice check failed",
    explanation:
      "A turn does not match what the server had locked in, or what this browser sent. Do not trust this game.",
  },
};

export function fairnessOf(match: Match): Fairness {
  const kind = kindOf(match);
  return { kind, ...WORDS[kind] };
}

function kindOf(match: Match): Fairness["kind"] {
  const { log, session } = match;
  if (log.alarm) return "failed";
  const rounds = knownRounds(match);
  if (rounds.length === 0) return "unplayed";
  const isWholeGame = Object.keys(match.rounds).length === session?.roundsPlayed;
  const isAllOurs = rounds.every((round) =>
    turnsOf(round).every((turn) => levelOf(round, turn, log.turns) === "verified"),
  );
  return isWholeGame && isAllOurs ? "verified" : "rechecked";
}
