// Going from one game to the next on the same page.

import { type Link, savedFrom } from "./access";
import { sameAgain } from "./next-choice";
import { gameOf, isAcrossDevices, isProjector, takesPart, yourIds, yourSeats } from "./read";
import { send } from "./sending";
import { forFirstScreen, type Setup, setupLike, tableOf } from "./setup";
import { type Match, newMatch } from "./state";
import { hasElapsed } from "./timers";

/** A rematch keeps the tokens of the game before it. */
export function rematchLink(match: Match, id: string): Link {
  return { ...savedFrom(id, match), seeksLatest: true };
}

/** The match for another session. The tokens come along, and so does a name that is being typed. */
export function moveOn(match: Match): Match {
  const { setup, fixed, number, credentials, formerPlayers, lobbyToken, renaming, everOnlineIds } = match;
  return {
    ...newMatch(setup, fixed, number + 1),
    credentials,
    formerPlayers,
    lobbyToken,
    renaming,
    everOnlineIds,
  };
}

/** Opens the ways to play, or after a game the choice of the next, filled in like that game. */
export function openSetup(match: Match): Match {
  return { ...match, setup: setupFor(match), isSetupOpen: true };
}

function setupFor(match: Match): Setup {
  const { session } = match;
  const setup = { ...match.setup, game: gameOf(match) };
  return session && takesPart(match) ? setupLike(session, yourSeats(match), setup) : setup;
}

/** Goes back to the choices, filled in like this game's. With `isAtOnce` it creates that game straight away. */
export function startAfresh(match: Match, isAtOnce = false): Match {
  const { fixed, number } = match;
  const setup = setupFor(match);
  if (isAtOnce) return send(newMatch(setup, fixed, number + 1), { type: "create", table: tableOf(setup) });
  // After a game across devices, the first screen has "Invite" for another.
  const isSetupOpen = takesPart(match) && !isAcrossDevices(match);
  return { ...newMatch(isSetupOpen ? setup : forFirstScreen(setup), fixed, number + 1), isSetupOpen };
}

/** "Play alone" first leaves the table, so that nobody there waits for this player. */
export function playAloneIfLeft(match: Match, before: Match): Match {
  const request = before.outgoing?.request;
  const hasLeft =
    request?.type === "leave" && request.isToPlayAlone && !yourIds(match).includes(request.player);
  return hasLeft ? startAfresh(before) : match;
}

/** Whoever opens an older game has come for its result, and a projector keeps it until its own host goes on. */
export function followsRematch(match: Match): boolean {
  const { wasLatest, fixed, lobbyToken } = match;
  return wasLatest && !fixed.session && !isProjector(match) && (takesPart(match) || lobbyToken !== null);
}

/** When someone else has asked for the rematch, everybody at the table comes along. */
export function followIfDue(match: Match): Match {
  const { session, outgoing } = match;
  if (!session?.rematchId) return match;
  const link = rematchLink(match, session.rematchId);
  // The push has answered this browser's own request, though its reply is held up.
  if (outgoing?.request.type === "rematch" && hasElapsed(match, "slow"))
    return send(match, { type: "open", link, choices: outgoing.request.choices ?? sameAgain(session) });
  const isDue = followsRematch(match) && !outgoing && hasElapsed(match, "readResult");
  return isDue ? send(match, { type: "open", link }) : match;
}
