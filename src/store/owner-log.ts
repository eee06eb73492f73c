// What the server tells its owner: one line of JSON an event, with no address, id, name, token or seed.

import { withoutEmpty } from "../session/seats";
import { roundsPlayed, type State } from "../session/state";
import { hasEnded } from "../session/status";

const REFUSAL_LINE_EVERY_MS = 60_000;
const refusals = new Map<string, { loggedAt: number; count: number }>();

/** A flood must not flood the log, so each limit gets one line a minute, which counts the refusals since its last. */
export function logRefusal(limit: string, now: number): void {
  const { loggedAt = 0, count = 0 } = refusals.get(limit) ?? {};
  const isDue = Math.abs(now - loggedAt) >= REFUSAL_LINE_EVERY_MS;
  if (isDue) console.log(JSON.stringify({ event: "rate-limited", limit, refused: count + 1 }));
  refusals.set(limit, isDue ? { loggedAt: now, count: 0 } : { loggedAt, count: count + 1 });
}

/** `before` is null for a session that was created just now. */
export function logLifeEvents(before: State | null, state: State): void {
  if (!before) logGame("game-created", state);
  if (hasEnded(state.progress) && !(before && hasEnded(before.progress))) logGame("game-ended", state);
}

function logGame(event: string, state: State): void {
  const { table, progress } = state;
  const seats = withoutEmpty(table.players).length;
  console.log(
    JSON.stringify({ event, game: table.game, status: progress.status, seats, rounds: roundsPlayed(state) }),
  );
}

/**
 * Logs where an error arose and what kind it is. Messages quote the data that they choked on, which may
 * be a name, a token or a seed, so a message is cut at its first quotation mark and loses any long hex.
 */
export function logError(event: string, error: unknown): void {
  if (!(error instanceof Error)) {
    console.error(JSON.stringify({ event, error: typeof error }));
    return;
  }
  const message = error.message.replace(/["'`].*/s, "...").replace(/[0-9a-f]{32,}/gi, "...");
  const frames = (error.stack ?? "").replace(error.message, "").match(/(?<=^\s+)at .*/gm) ?? [];
  console.error(JSON.stringify({ event, error: error.name, message, frames }));
}
