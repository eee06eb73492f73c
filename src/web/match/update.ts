// The page's one pure step: a match and an event give the next match.

import { isSameList } from "../../games/lists";
import { stillAt } from "../../session/people";
import type { MatchEvent } from "./events";
import { mergeLogs, REMEMBERED_ROUNDS } from "./fairness-log";
import { chooseSomeoneElse, join, rename } from "./joining";
import { followIfDue, openSetup, playAloneIfLeft, startAfresh } from "./next-game";
import { awayIds, takePresence } from "./presence";
import { humanIds, isSetupSent, phaseOf, seatToMove, takesPart, yourIds } from "./read";
import { takeRound } from "./receiving";
import { mayMove, press, send, sendAgain } from "./sending";
import { giveUp, takeFailure, takeNews, takeReply } from "./settling";
import { forFirstScreen } from "./setup";
import { standIn, standInIfDue } from "./standing-in";
import type { Match, Notice } from "./state";
import { hasElapsed, timersOf } from "./timers";

/** `random` is fresh random hex, for the move that this event may send. */
export function update(before: Match, event: MatchEvent, random: string): Match {
  let match = applyEvent(before, event, random);
  match = withdrawQuestion(match, before);
  match = withdrawNotice(match, before);
  match = playAloneIfLeft(match, before);
  match = followIfDue(match);
  match = standInIfDue(match, random);
  return forgetOldTimers(match);
}

/** A press that leads to a request, or to another game. */
function applyPress(match: Match, event: MatchEvent, random: string): Match {
  switch (event.type) {
    case "asked":
      return send(match, event.request);
    case "pressed":
      return mayMove(match) ? press(match, event.press, random) : match;
    case "joined":
      return join(match, random);
    case "stood-in":
      return standIn(match, random);
    case "renamed":
      return rename(match);
    case "confirmed":
      return match.question ? send({ ...match, question: null }, match.question) : match;
    case "claimed":
      return { ...match, credentials: match.offer ?? match.credentials, offer: null, notice: null };
    case "started-afresh":
      return startAfresh(match, event.isAtOnce);
    default:
      return match;
  }
}

function applyEvent(match: Match, event: MatchEvent, random: string): Match {
  switch (event.type) {
    case "took-device":
      return { ...match, deviceHolder: seatToMove(match) ?? null };
    case "renaming":
      return { ...match, renaming: event.renaming, question: null };
    case "retried":
      return sendAgain(match);
    case "gave-up":
      return giveUp(match);
    case "opened-setup":
      return openSetup(match);
    case "closed-setup":
      return {
        ...match,
        isSetupOpen: false,
        setup: match.session ? match.setup : forFirstScreen(match.setup),
      };
    case "changed-setup":
      return isSetupSent(match) ? match : { ...match, setup: event.setup };
    case "questioned":
      return { ...match, question: event.question, renaming: null };
    case "declined":
      return { ...match, offer: null };
    case "chose-someone-else":
      return chooseSomeoneElse(match);
    case "replayed":
      return { ...match, replay: event.replay };
    case "wanted-earlier":
      return { ...match, wantedAfter: Math.max(0, match.wantedAfter - REMEMBERED_ROUNDS) };
    case "answered":
      return takeReply(match, event.request, event.reply, random);
    case "failed":
      return takeFailure(match, event.request, event.failure);
    case "elapsed":
      return actOnTimers({ ...match, elapsed: [...match.elapsed, event.timer] });
    case "heard":
      return takeNews(match, event.session);
    case "got-rounds":
      return event.rounds.reduce(takeRound, match);
    case "found-access":
      return takesPart(match) ? match : { ...match, credentials: event.credentials ?? match.credentials };
    case "got-presence":
      return takePresence(match, event.onlineIds);
    case "poll-failed":
      return { ...match, outage: event.failure, onlineIds: null };
    case "erased":
      // The games of a series go one by one, and this page must stay to try again.
      if (match.outgoing?.request.type === "erase" && !event.isByUs) return match;
      return {
        ...match,
        isErased: true,
        isErasedByUs: match.isErasedByUs || Boolean(event.isByUs),
        outgoing: null,
      };
    case "loaded-log":
      return { ...match, log: mergeLogs(match.log, event.log) };
    default:
      // Nothing replaces a request that is waiting, and nothing is queued behind it.
      return match.outgoing ? match : applyPress(match, event, random);
  }
}

/** A question goes when the game moves on, or when the person that it is about has gone or is back. */
function withdrawQuestion(match: Match, before: Match): Match {
  const { question, session } = match;
  if (!question || !session) return match;
  const isMoot =
    question.type === "leave" &&
    (stillAt(session, [question.player]).length === 0 ||
      (awayIds(before).includes(question.player) && match.onlineIds?.includes(question.player)));
  return isMoot || phaseOf(match) !== phaseOf(before) ? { ...match, question: null } : match;
}

/** A notice goes when what it is about has changed. */
function withdrawNotice(match: Match, before: Match): Match {
  const { notice } = match;
  const isStale =
    notice && notice === before.notice && !isSameList(causeOf(notice, match), causeOf(notice, before));
  return isStale ? { ...match, notice: null } : match;
}

/** The values that a notice is about. */
function causeOf(notice: Notice, match: Match): unknown[] {
  const { session, setup, renaming } = match;
  if (notice.type === "refused")
    return [phaseOf(match), seatToMove(match), ...humanIds(match), ...setup.names, renaming?.typed];
  if (notice.type === "earlier-move") return [(session?.roundsPlayed ?? 0) > notice.move.round];
  if (notice.type === "seat-lost" || notice.type === "gave-up")
    return [...yourIds(match), session?.rematchId];
  return [...yourIds(match), session?.roundsPlayed];
}

function actOnTimers(match: Match): Match {
  const { replay } = match;
  if (hasElapsed(match, "retry")) return sendAgain(match);
  if (hasElapsed(match, "recentMove")) return { ...match, justMoved: [] };
  if (!replay || !hasElapsed(match, "readRound")) return match;
  return { ...match, replay: { ...replay, shown: replay.shown + 1 } };
}

function forgetOldTimers(match: Match): Match {
  const timers = timersOf(match);
  return { ...match, elapsed: match.elapsed.filter((key) => timers.some((timer) => timer.key === key)) };
}
