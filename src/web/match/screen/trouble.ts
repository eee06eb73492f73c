// What went wrong, in plain words. It never states an outcome that is not known.

import { turnOfSeat } from "../../../session/turn";
import { mayJoin, typedNameProblem } from "../joining";
import { isChoosingNext, nextGameProblem } from "../next-choice";
import type { Failure, MoveRequest } from "../outgoing";
import { findRound, gameOf, isSharedDevice, phaseOf } from "../read";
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
  unauthorized: "This browser no longer has a seat here.",
};

const NOTICES = {
  "bad-link": "That link holds no seat: it is damaged, or its seat was given up. Ask for it again to play.",
  "seat-lost": "You are no longer at the table: a host removed you, or you left in another window.",
  "already-chosen": "The next game had already been chosen, and this is it.",
};

export function troubleText(match: Match): Text | null {
  const problem = inputProblem(match);
  return problem ? [problem] : match.notice && noticeText(match, match.notice);
}

function inputProblem(match: Match): string | null {
  const { session, renaming, setup } = match;
  if (session && isChoosingNext(match) && !renaming) return nextGameProblem(match, session);
  if (phaseOf(match) === "ready") return setupProblem(setup);
  return renaming || mayJoin(match) ? typedNameProblem(match) : null;
}

function noticeText(match: Match, notice: Notice): Text | null {
  switch (notice.type) {
    case "earlier-move":
      return earlierMoveText(match, notice.move);
    case "refused":
      return [REFUSALS[notice.failure.code] ?? notice.failure.detail ?? "The server refused that."];
    case "gave-up": {
      const { request } = notice;
      const what = request.type === "move" ? text`${whose(match, request)} ${gameOf(match).move}` : "That";
      return text`This page has stopped trying. ${what} may or may not have gone through.`;
    }
    default:
      return notice.type === "already-chosen" && match.session?.roundsPlayed ? null : [NOTICES[notice.type]];
  }
}

/** Why the server is out of reach for now. */
export function failureText({ code }: Failure, now: number): string {
  if (code === "quota") {
    const time = new Date(new Date(now).setUTCHours(24, 0, 0, 0)).toLocaleTimeString([], {
      timeStyle: "short",
    });
    return `This server has reached a limit of its host. A daily allowance returns at ${time}, and games are kept.`;
  }
  if (code === "rate-limited")
    return "Too many requests came from your network. This page tries again in a minute.";
  const cause =
    code === "offline" ? "You are offline, or the server is out of reach." : "The server had trouble.";
  return `${cause} This page keeps trying.`;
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
