// Going from one game to the next on the same page.

import type { Link } from "./credentials";
import { gameOf, isProjector, isSending, seatsInPlay, yourSeats } from "./read";
import { send } from "./sending";
import { type Setup, setupLike, tableOf } from "./setup";
import { type Match, newMatch } from "./state";
import { hasElapsed } from "./timers";

export function follow(match: Match, link: Link): Match {
  const { setup, fixed, number, renaming } = match;
  // A player who is typing their own new name goes on typing it.
  const isOwnName = renaming !== null && `${yourSeats(match)}` === `${renaming.seat}`;
  return send(
    { ...newMatch(setup, fixed, number + 1), renaming: isOwnName ? renaming : null },
    { type: "open", link },
  );
}

/** A rematch keeps the tokens of the game before it. */
export function rematchLink(match: Match, id: string): Link {
  const { session, credentials, lobbyToken, waitingName } = match;
  const name = waitingName ?? session?.players[seatsInPlay(match)[0] ?? -1]?.name ?? null;
  const carriedName = name === null ? undefined : { name, isWaiting: waitingName !== null };
  return {
    id,
    carriedToken: credentials?.token,
    carriedName,
    lobbyToken: lobbyToken ?? undefined,
    seeksLatest: true,
  };
}

/** Opens the ways to play, or after a game the choice of the next, filled in like that game. */
export function openSetup(match: Match): Match {
  return { ...match, setup: setupFor(match), isSetupOpen: true };
}

function setupFor(match: Match): Setup {
  const { session, credentials } = match;
  const setup = { ...match.setup, game: gameOf(match) };
  return session && credentials ? setupLike(session, yourSeats(match), setup) : setup;
}

/** Goes back to the choices, filled in like this game's. With `isAtOnce` it creates that game straight away. */
export function startAfresh(match: Match, isAtOnce = false): Match {
  const { credentials, fixed, number } = match;
  const setup = setupFor(match);
  const fresh = newMatch(setup, fixed, number + 1);
  if (isAtOnce) return send(fresh, { type: "create", table: tableOf(setup) });
  return { ...fresh, isSetupOpen: credentials !== null };
}

/** When someone else has asked for the rematch, everybody at the table comes along. */
export function followIfDue(match: Match): Match {
  const { session, credentials, lobbyToken, wasLatest, fixed } = match;
  // The push has answered this browser's own request, whatever became of the reply.
  if (session?.rematchId && match.outgoing?.request.type === "rematch")
    return follow(match, rematchLink(match, session.rematchId));
  // Whoever opens an older game has come for its result.
  if (!session?.rematchId || !wasLatest || fixed.session) return match;
  // A projector keeps the result until its own host goes on.
  const isWanted = !isProjector(match) && Boolean(credentials ?? lobbyToken);
  // A latecomer goes at once, to be seated before anybody starts the game.
  const isDue =
    isWanted && (match.waitingName !== null || hasElapsed(match, "readResult")) && !isSending(match);
  return isDue ? follow(match, rematchLink(match, session.rematchId)) : match;
}
