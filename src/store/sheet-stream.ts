// Writes a session's sheet a few rounds at a time, as it is read. A long game's would not fit in memory.

import type { View } from "../session/public";
import { sheetHeading, sheetRows } from "../session/sheet";
import { viewOfRound } from "../session/view";
import { DamageError, type Log } from "./log";

const ROUNDS_A_CHUNK = 50;

/** Only a stream of bytes can travel over RPC. */
export function sheetStream(view: View, log: Log): ReadableStream<Uint8Array> {
  const chunks = chunksOf(view, log);
  const encoder = new TextEncoder();
  return new ReadableStream({
    type: "bytes",
    pull(controller) {
      const { done, value } = chunks.next();
      if (!done) return controller.enqueue(encoder.encode(value));
      controller.close();
      controller.byobRequest?.respond(0);
    },
  });
}

/** In bytes. It costs a second pass, but the runtime ends a reply of unknown length cleanly even if its stream fails. */
export function sheetLength(view: View, log: Log): number {
  const encoder = new TextEncoder();
  let length = 0;
  for (const chunk of chunksOf(view, log)) length += encoder.encode(chunk).length;
  return length;
}

/** A stored round never changes, so this is the game as `view` had it, whatever is played meanwhile. */
function* chunksOf(view: View, log: Log): Generator<string, void> {
  yield sheetHeading(view);
  for (let after = 0; after < view.roundsPlayed; after += ROUNDS_A_CHUNK) {
    const count = Math.min(ROUNDS_A_CHUNK, view.roundsPlayed - after);
    const rounds = log.rounds(after, count);
    if (rounds.at(-1)?.number !== after + count) throw new DamageError("A round is missing from the log");
    yield sheetRows(view, rounds.map(viewOfRound));
  }
  if (view.partialRound) yield sheetRows(view, [view.partialRound]);
}
