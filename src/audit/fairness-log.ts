// The fairness log: the commitment that a client saw before each turn, and the moves that it then sent.
// A proof that matches the log shows that the server did not change its seed afterwards.

import type { Player, Round } from "../session/public";
import { hasMovedIn, type Turn, turnsOf } from "../session/turn";

/** A move that was sent after the commitment was logged. Its entropy tells it from any other. */
export interface Attempt {
  seat: number;
  entropy: string;
  /** Until the server accepts it, another move may rightly stand in its place. */
  isAccepted?: boolean;
}

export interface LoggedTurn {
  commitment: string;
  sent: Attempt[];
}

/** By `turnKey`. */
export type LoggedTurns = Record<string, LoggedTurn>;

export type Level = "verified" | "shared" | "committed" | "unwitnessed" | "elsewhere";

/** By its place in the round, and not by its seat: a turn keeps its commitment when the one awaited leaves. */
export function turnKey(round: number, index: number): string {
  return `${round}.${index}`;
}

export function roundOfKey(key: string): number {
  return Number.parseInt(key, 10);
}

/** Whether the server accepted a move that must therefore be played. Leaving drops a pending one. */
export function isAcceptedIn(logged: LoggedTurn | undefined, players: Player[]): boolean {
  return logged?.sent.some(({ seat, isAccepted }) => isAccepted && !players[seat]?.left) ?? false;
}

/** What in a round goes against the log, or null. `guesses` has what each attempt guessed, by its entropy. */
export function faultAgainstLog(
  round: Round,
  players: Player[],
  log: LoggedTurns,
  guesses: Record<string, string> = {},
): string | null {
  for (const turn of turnsOf(round)) {
    const logged = log[turnKey(round.number, turn.index)];
    if (!logged) continue;
    if (logged.commitment !== turn.proof.commitment)
      return "The commitment is not the one shown before the turn.";
    const isAltered = ({ seat, entropy, isAccepted }: Attempt) => {
      if (players[seat]?.left && !hasMovedIn(turn, seat)) return false;
      if (turn.standIns.includes(seat) || turn.proof.entropy[seat] !== entropy) return isAccepted;
      return entropy in guesses && guesses[entropy] !== turn.guesses?.[seat];
    };
    if (logged.sent.some(isAltered)) return "The round does not hold the move that the server accepted.";
  }
  return null;
}

/** How much the log proves about a turn whose proof holds. */
export function levelOf(round: Round, turn: Turn, log: LoggedTurns): Level {
  const logged = log[turnKey(round.number, turn.index)];
  if (!logged) return "unwitnessed";
  const { entropy } = turn.proof;
  const sent = logged.sent.filter(({ seat }) => !turn.standIns.includes(seat));
  const ours = sent.filter((attempt) => entropy[attempt.seat] === attempt.entropy).map(({ seat }) => seat);
  if (sent.some(({ seat }) => hasMovedIn(turn, seat) && !ours.includes(seat))) return "elsewhere";
  if (ours.length === 0) return "committed";
  // Where another person or a stand-in moves too, the server may have passed off entropy of its own as theirs.
  if (turn.standIns.length > 0) return "shared";
  return entropy.every((text, seat) => text === "" || ours.includes(seat)) ? "verified" : "shared";
}
