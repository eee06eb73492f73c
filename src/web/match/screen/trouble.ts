// What went wrong, in plain words. It never states an outcome that is not known.

import { turnOfSeat } from "../../../session/turn";
import { mayJoin, typedNameProblem } from "../joining";
import { isChoosingNext, nextGameProblem } from "../next-choice";
import { findRound, gameOf, isSharedDevice, phaseOf } from "../read";
import { type Failure, isUncertain, type MoveRequest, type Request } from "../requests";
import { setupProblem } from "../setup";
import type { Match, Notice } from "../state";
import { namesAt } from "./board";
import { type Text, text } from "./text";

const REFUSALS: Partial<Record<Failure["code"], string>> = {
  "game-over": "The game has already ended.",
  "no-seat": "There is no room for you in this game, but you can watch it.",
  "not-your-turn": "It is not your turn.",
  "too-few-players": "A game needs two people.",
  "not-found": "The next game was deleted, or has expired.",
  "rate-limited": "Too many requests from your network. Wait a minute.",
  unauthorized: "This browser no longer has a seat here.",
};

const NOTICES = {
  "bad-link": "That link holds no seat: it is damaged, or its seat was given up. Ask for it again to play.",
  "seat-taken": "Someone else joined with this link first.",
  "seat-lost": "You are no longer at the table: a host removed you, or you left in another window.",
};

const IN_DOUBT: Partial<Record<Request["type"], string>> = {
  stop: "The game may or may not have stopped. ",
  leave: "The seat may or may not have been given up. ",
};

export function troubleText(match: Match, now: number): Text | null {
  const { outgoing, notice, droppedPresses } = match;
  const problem = inputProblem(match);
  if (problem) return [problem];
  const cause = outgoing?.failure
    ? failureText(match, outgoing.request, outgoing.failure, now)
    : notice && noticeText(match, notice);
  if (droppedPresses === 0) return cause;
  const dropped =
    droppedPresses === 1 ? "One later press was not sent." : `${droppedPresses} later presses were not sent.`;
  return cause ? text`${cause} ${dropped}` : [dropped];
}

function inputProblem(match: Match): string | null {
  const { session, renaming, setup } = match;
  if (session && isChoosingNext(match) && !renaming) return nextGameProblem(session, setup);
  if (phaseOf(match) === "ready") return setupProblem(setup);
  return renaming || mayJoin(match) ? typedNameProblem(match) : null;
}

function noticeText(match: Match, notice: Notice): Text | null {
  if (notice.type === "earlier-move") return earlierMoveText(match, notice.move);
  if (notice.type !== "refused") return [NOTICES[notice.type]];
  return [refusalText(notice.failure)];
}

function refusalText({ code, detail }: Failure): string {
  return REFUSALS[code] ?? detail ?? "The server refused that.";
}

function failureText(match: Match, request: Request, failure: Failure, now: number): Text {
  if (failure.code === "quota") {
    const time = new Date(new Date(now).setUTCHours(24, 0, 0, 0)).toLocaleTimeString([], {
      timeStyle: "short",
    });
    return text`This server has reached a limit of its host. A daily allowance returns at ${time}, and games are kept.`;
  }
  if (!isUncertain(failure)) return [refusalText(failure)];
  const cause =
    failure.code === "offline"
      ? "You were offline, or the server was out of reach."
      : "The server had trouble.";
  const doubt =
    request.type === "move"
      ? text`${whose(match, request)} ${gameOf(match).move} may or may not have counted. `
      : IN_DOUBT[request.type];
  return text`${cause} ${doubt ?? ""}Trying again is safe.`;
}

/** On a shared device, the reader may not be the one who moved. */
function whose(match: Match, { seat }: MoveRequest): Text {
  return isSharedDevice(match) ? text`${namesAt(match, [seat])}’s` : text`Your`;
}

function earlierMoveText(match: Match, move: MoveRequest): Text | null {
  const { seat, turn, entropy, guess } = move;
  const round = findRound(match, move.round);
  // The player is told of a stand-in in other words.
  if (round?.standIns.includes(seat)) return null;
  if (!guess) return text`${whose(match, move)} earlier roll counted. It may have come from another window.`;
  const { turns, guesses } = match.log;
  const others =
    turns[turn]?.sent.filter((attempt) => attempt.seat === seat && attempt.entropy !== entropy) ?? [];
  const earlier = others.find(({ isAccepted }) => isAccepted || others.length === 1);
  // Until the round is played, only this browser knows the guess, and a shared device must not show it.
  const remembered = earlier && !isSharedDevice(match) ? guesses[earlier.entropy] : undefined;
  const counted = (round && turnOfSeat(round, seat)?.guesses?.[seat]) ?? remembered;
  return text`${whose(match, move)} earlier guess${counted ? `, ${counted},` : ""} counted.`;
}
