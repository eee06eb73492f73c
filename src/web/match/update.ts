// The page's one pure step: a match and an event give the next match.

import { peopleAt } from "../../session/people";
import type { MatchEvent } from "./events";
import { mergeLogs, REMEMBERED_ROUNDS } from "./fairness-log";
import { join, rename } from "./joining";
import { followIfDue, openSetup, startAfresh } from "./next-game";
import { awayIds, takePresence } from "./presence";
import { phaseOf, seatToMove, takesPart } from "./read";
import { claim, takeFailure, takeNews, takeReply, takeRound } from "./receiving";
import { ask, changeSetup, invite, press, send, sendQueued, standIn } from "./sending";
import type { Match } from "./state";
import { hasElapsed, timersOf } from "./timers";

/** `random` is fresh random hex, for the move that this event may send. */
export function update(before: Match, event: MatchEvent, random: string): Match {
  const match = sendQueued(applyEvent(before, event, random), random);
  const consequences = [advanceReplay, forgetMovers, followIfDue, forgetOldTimers];
  return consequences.reduce((current, apply) => apply(current), withdrawQuestion(match, before));
}

function applyEvent(match: Match, event: MatchEvent, random: string): Match {
  const { outgoing, question } = match;
  switch (event.type) {
    case "asked":
      return ask(match, event.request);
    case "pressed":
      return press(match, event.press, random);
    case "joined":
      return join(match, random);
    case "invited":
      return invite(match);
    case "took-device":
      return { ...match, deviceHolder: seatToMove(match) ?? null };
    case "stood-in":
      return standIn(match, random);
    case "renaming":
      return { ...match, renaming: event.renaming, question: null };
    case "renamed":
      return rename(match);
    case "retried":
      return outgoing?.failure ? send(match, { ...outgoing.request }) : match;
    case "opened-setup":
      return openSetup(match);
    case "closed-setup":
      return { ...match, isSetupOpen: false };
    case "changed-setup":
      return changeSetup(match, event.setup);
    case "questioned":
      return { ...match, question: event.question, renaming: null };
    case "confirmed":
      return question ? applyEvent({ ...match, question: null }, question.event, random) : match;
    case "claimed":
      return claim(match);
    case "declined":
      return { ...match, linkCredentials: null };
    case "replayed":
      return { ...match, replay: event.replay };
    case "followed":
      return ask(match, { type: "open", link: event.link });
    case "started-afresh":
      return startAfresh(match, event.isAtOnce);
    case "wanted-earlier":
      return { ...match, wantedAfter: Math.max(0, match.wantedAfter - REMEMBERED_ROUNDS) };
    case "answered":
      return takeReply(match, event.request, event.reply);
    case "failed":
      return takeFailure(match, event.request, event.failure);
    case "slowed":
      return outgoing?.request === event.request
        ? { ...match, outgoing: { ...outgoing, isSlow: true } }
        : match;
    case "elapsed":
      return { ...match, elapsed: [...match.elapsed, event.timer] };
    case "heard":
      return takeNews(match, event.session);
    case "got-rounds":
      return event.rounds.reduce(takeRound, match);
    case "found-place":
      return takesPart(match) ? match : { ...match, credentials: event.credentials ?? match.credentials };
    case "got-presence":
      return takePresence(match, event.onlineIds);
    case "connection-changed":
      return match.connection === "gone"
        ? match
        : { ...match, connection: event.connection, onlineIds: null };
    case "loaded-log":
      return { ...match, log: mergeLogs(match.log, event.log) };
  }
}

/** A question goes when what it was about has changed. */
function withdrawQuestion(match: Match, before: Match): Match {
  if (!match.question) return match;
  const isSomeoneBack = match.question.absent?.some((id) => !awayIds(match).includes(id));
  const count = ({ session }: Match) => (session ? peopleAt(session).length : 0);
  // In play, what leaving does depends on how many remain.
  const hasSomeoneLeft = count(match) < count(before);
  return isSomeoneBack || hasSomeoneLeft || phaseOf(match) !== phaseOf(before)
    ? { ...match, question: null }
    : match;
}

function advanceReplay(match: Match): Match {
  const { replay } = match;
  return replay && hasElapsed(match, "readRound")
    ? { ...match, replay: { ...replay, shown: replay.shown + 1 } }
    : match;
}

function forgetMovers(match: Match): Match {
  return hasElapsed(match, "recentMove") ? { ...match, justMoved: [] } : match;
}

function forgetOldTimers(match: Match): Match {
  const timers = timersOf(match);
  return { ...match, elapsed: match.elapsed.filter((key) => timers.some((timer) => timer.key === key)) };
}
