// Going from one game to the next on the same page.

import type { Link } from "./credentials";
import { isSending, yourSeats } from "./read";
import { send } from "./sending";
import { setupLike, tableOf } from "./setup";
import { type Match, newMatch } from "./state";
import { hasElapsed } from "./timers";

export function follow({ setup, fixed, number }: Match, link: Link): Match {
  return send(newMatch(setup, fixed, number + 1), { type: "open", link });
}

/** A rematch keeps the tokens of the game before it. */
export function rematchLink({ credentials, lobbyToken }: Match, id: string): Link {
  return { id, carriedToken: credentials?.token, lobbyToken: lobbyToken ?? undefined, seeksLatest: true };
}

/** Goes back to the choices, filled in like this game's. With `isAtOnce` it creates that game straight away. */
export function startAfresh(match: Match, isAtOnce = false): Match {
  const { session, credentials, fixed, number } = match;
  const setup = session && credentials ? setupLike(session, yourSeats(match), match.setup) : match.setup;
  const fresh = newMatch(setup, fixed, number + 1);
  if (isAtOnce) return send(fresh, { type: "create", table: tableOf(setup) });
  return { ...fresh, isSetupOpen: credentials !== null };
}

/** When someone else has asked for the rematch, everybody at the table comes along. */
export function followIfDue(match: Match): Match {
  const { session, credentials, lobbyToken, sawResultFirst, fixed } = match;
  // Whoever opens an older game has come for its result.
  if (!session?.rematchId || !sawResultFirst || fixed.session) return match;
  // A projector keeps the result until its own host goes on.
  const isWanted = credentials ? credentials.seats.length > 0 : lobbyToken !== null;
  const isDue = isWanted && hasElapsed(match, "readResult") && !isSending(match);
  return isDue ? follow(match, rematchLink(match, session.rematchId)) : match;
}
