// What the server tells its owner: one line of JSON an event, with no id, name, token or seed.

import { withoutEmpty } from "../session/seats";
import { roundsPlayed, type State } from "../session/state";
import { hasEnded } from "../session/status";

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
