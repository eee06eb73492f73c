// The mark that says how far the dice were checked, and the alarm for a check that failed.

import type { JSX } from "preact";
import { type Level, levelOf } from "../../../audit/fairness-log";
import { turnsOf } from "../../../session/turn";
import { knownRounds } from "../../match/read";
import type { Match } from "../../match/state";
import { lastTurn, type Standing } from "../table/standing";

const TITLES: Record<Level, string> = {
  verified: "Dice verified",
  shared: "Shared dice verified",
  committed: "Dice match the commitment",
  unwitnessed: "Dice not witnessed",
  elsewhere: "A move came from elsewhere",
};

/** That of the last turn, unless an earlier one calls for attention. */
export function markOf(
  match: Match,
  standing: Standing,
): { level: Level | "failed" | "none"; title: string } {
  const { notes, alarm } = match.witness;
  if (alarm) return { level: "failed", title: "Dice check failed" };
  const last = lastTurn(standing);
  if (!last) return { level: "none", title: "Fair dice" };
  const levels = knownRounds(match).flatMap((known) =>
    turnsOf(known).map((each) => levelOf(known, each, notes)),
  );
  const level = levels.includes("elsewhere") ? "elsewhere" : levelOf(last.round, last.turn, notes);
  // Across devices the mark would otherwise change with every turn.
  const isMixed =
    (level === "verified" || level === "committed") &&
    levels.includes("verified") &&
    levels.includes("committed");
  return isMixed
    ? { level: "verified", title: "Dice verified on your turns" }
    : { level, title: TITLES[level] };
}

export function Alarm({ match: { witness } }: { match: Match }): JSX.Element | null {
  if (!witness.alarm) return null;
  return (
    <p class="alarm" role="alert">
      <strong>Round {witness.alarm.round} failed its check.</strong> {witness.alarm.reason} Do not trust this
      game.
    </p>
  );
}
