// What the page may claim about the dice.

import type { Round } from "../../../api/types";
import { levelOf } from "../../../audit/fairness-log";
import { turnsOf } from "../../../session/turn";
import { REMEMBERED_ROUNDS } from "../fairness-log";
import { knownRounds } from "../read";
import type { Match } from "../state";

export interface Fairness {
  kind: "unplayed" | "verified" | "rechecked" | "failed";
  title: string;
  explanation: string;
}

const LOCKED_IN = "Before each turn, the server locks in a secret number.";
const ONLY_OURS = `${LOCKED_IN} Only this browser added randomness after that, so the server could not choose the dice.`;

const WORDS: Record<Fairness["kind"], Omit<Fairness, "kind">> = {
  unplayed: {
    title: "How the dice are checked",
    explanation: `${LOCKED_IN} Whoever moves adds randomness of their own, and the dice come from both. This browser works the dice out again after every turn.`,
  },
  verified: {
    title: "Dice verified",
    explanation: `${ONLY_OURS} This browser has checked every turn.`,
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
  const { log, session } = match;
  const rounds = knownRounds(match);
  const as = (kind: Fairness["kind"]) => ({ kind, ...WORDS[kind] });
  if (log.alarm) return as("failed");
  if (!session || rounds.length === 0) return as("unplayed");
  const isOursAfter = (skipped: number) => {
    const later = rounds.filter(({ number }) => number > skipped);
    const isOurs = (round: Round) =>
      turnsOf(round).every((turn) => levelOf(round, turn, log.turns) === "verified");
    return (
      later.length === (session.partialRound?.number ?? session.roundsPlayed) - skipped && later.every(isOurs)
    );
  };
  if (isOursAfter(0)) return as("verified");
  if (!isOursAfter(Math.max(0, session.roundsPlayed - REMEMBERED_ROUNDS))) return as("rechecked");
  const explanation = `${ONLY_OURS} This browser keeps its notes for the last ${REMEMBERED_ROUNDS} rounds, and has checked those.`;
  return { kind: "verified", title: `Dice verified in the last ${REMEMBERED_ROUNDS} rounds`, explanation };
}
