// The waits that a match can be in. The driver runs each one, and reports it with an `elapsed` event.

import type { Session } from "../../api/types";
import { hasEnded } from "../../session/status";
import { comingTurn } from "./fairness-log";
import { isTemporary } from "./outgoing";
import { isOneByOne, phaseOf } from "./read";
import type { Match } from "./state";

interface Timer {
  ms: number | ((match: Match) => number);
  /** Falsy while the timer does not apply. The timer starts again whenever this changes. */
  subject(match: Match): unknown;
}

/** Changes whenever a new wait begins. Where people roll one by one, a removal passes the same turn to the next. */
export function waitOf(session: Session): string {
  return `${comingTurn(session)} ${isOneByOne(session) && session.next?.waitingFor}`;
}

const waitAtTable = ({ session }: Match) => session?.hosts && session.next && waitOf(session);

export const TIMERS = {
  /** After this, the page says what it is sending. */
  slow: { ms: 700, subject: ({ outgoing, requestCount }) => outgoing && requestCount },
  retry: {
    ms: ({ outgoing }) =>
      outgoing?.failure?.waitMs ?? Math.min(400 * 3 ** ((outgoing?.tries ?? 1) - 1), 15_000),
    subject: ({ outgoing, requestCount }) =>
      outgoing?.failure &&
      isTemporary(outgoing.failure) &&
      !outgoing.isInFlight &&
      `${requestCount} ${outgoing.tries}`,
  },
  /** How long the result stays before the page follows someone else's rematch. */
  readResult: { ms: 4000, subject: (match) => phaseOf(match) === "ended" },
  /** How long the screen is kept on while a next game may come. */
  betweenGames: { ms: 300_000, subject: (match) => phaseOf(match) === "ended" },
  /** In a rematch, the others are still reading the last result, and are not away. */
  othersFollow: {
    ms: 5500,
    subject: ({ session, number }) => number > 0 && session?.previousId && !hasEnded(session),
  },
  /** After this, hosts are offered to stand in. */
  longTurn: { ms: 15_000, subject: waitAtTable },
  /** How long the last turn's dice stay before a page stands in by itself. */
  readTurn: { ms: 1500, subject: waitAtTable },
  /** Long enough for a page that has no socket to poll, and for its player to press. */
  pollAndPress: { ms: 7000, subject: waitAtTable },
  /** How long a move counts as a sign that its player is here. */
  recentMove: { ms: 60_000, subject: ({ session, justMoved }) => justMoved.length > 0 && session?.version },
  readRound: {
    ms: 3000,
    subject: ({ replay, rounds }) => replay && !replay.isPaused && rounds[replay.shown + 1]?.number,
  },
} satisfies Record<string, Timer>;

type TimerName = keyof typeof TIMERS;

function keyOf(match: Match, name: TimerName): string | null {
  const subject = TIMERS[name].subject(match);
  return subject ? `${name} ${match.number} ${subject}` : null;
}

export function timersOf(match: Match): { key: string; ms: number }[] {
  return (Object.keys(TIMERS) as TimerName[]).flatMap((name) => {
    const key = keyOf(match, name);
    const { ms }: Timer = TIMERS[name];
    return key ? { key, ms: typeof ms === "number" ? ms : ms(match) } : [];
  });
}

export function hasElapsed(match: Match, name: TimerName): boolean {
  return match.elapsed.includes(keyOf(match, name) ?? "");
}

export function isRunning(match: Match, name: TimerName): boolean {
  return keyOf(match, name) !== null && !hasElapsed(match, name);
}
