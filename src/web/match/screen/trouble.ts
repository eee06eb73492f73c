// What went wrong, in plain words. It never states an outcome that is not known.

import { LONGEST_NAME } from "../../../session/names";
import { turnOfSeat } from "../../../session/turn";
import { mayJoin, typedNameProblem } from "../joining";
import { isChoosingNext, nextGameProblem } from "../next-choice";
import type { Failure, MoveRequest } from "../outgoing";
import { findRound, gameOf, isSharedDevice, phaseOf } from "../read";
import { setupProblem } from "../setup";
import type { Match, Notice } from "../state";
import { namesAt } from "./board";
import { requestText } from "./requests";
import { type Text, text } from "./text";

const OUT_OF_STEP = "This page does not match the server. Reload it, and try again.";
const KEEPS_TRYING = "The server had trouble. This page keeps trying.";

/** The API's own text is for programmers, so the page never shows it. */
export const FAILURES: Record<Exclude<Failure["code"], "quota">, string> = {
  offline: "You are offline, or the server is out of reach. This page keeps trying.",
  blocked:
    "Something in front of Dicecup refused the request, such as a proxy that asks for a password. Tell whoever runs this server.",
  internal: KEEPS_TRYING,
  unavailable: KEEPS_TRYING,
  "rate-limited": "Too many requests came from your network. This page tries again in a minute.",
  "invalid-input": "The table has changed, and that no longer fits it. Look again, and choose again.",
  unauthorized: "This browser no longer has a seat here.",
  forbidden: "Only a host can do that.",
  "not-found": "The next game was erased, or has expired.",
  "already-moved": "That turn has already been played.",
  "not-started": "The game has not started yet.",
  "game-over": "The game has already ended.",
  "game-not-over": "This game has not ended yet.",
  "wrong-round": "That round has not begun.",
  "not-your-turn": "It is not your turn.",
  "no-seat": "The table is full, but you can watch.",
  "too-few-players": "A game needs two people.",
  "out-of-date": "That name was changed meanwhile, and the other change stays.",
  "wrong-move": OUT_OF_STEP,
  "method-not-allowed": OUT_OF_STEP,
  "too-large": OUT_OF_STEP,
  "upgrade-required": OUT_OF_STEP,
  "not-implemented": OUT_OF_STEP,
};

const NOTICES = {
  "bad-link": "That link holds no seat: it is damaged, or its seat was given up. Ask for it again to play.",
  "seat-lost": "You are no longer at the table: a host removed you, or you left in another window.",
  "already-chosen": "The next game had already been chosen, and this is it.",
};

export function troubleText(match: Match, now: number): Text | null {
  const problem = inputProblem(match);
  return problem ? [problem] : match.notice && noticeText(match, match.notice, now);
}

function inputProblem(match: Match): string | null {
  const { session, renaming, setup } = match;
  if (session && isChoosingNext(match) && !renaming) return nextGameProblem(match, session);
  if (phaseOf(match) === "ready") return setupProblem(setup);
  return renaming || mayJoin(match) ? typedNameProblem(match) : null;
}

function noticeText(match: Match, notice: Notice, now: number): Text | null {
  switch (notice.type) {
    case "earlier-move":
      return earlierMoveText(match, notice.move);
    case "refused":
      return [failureText(notice.failure, now)];
    case "gave-up": {
      const { request } = notice;
      const what =
        request.type === "move"
          ? text`${whose(match, request)} ${gameOf(match).move}`
          : requestText(match, request);
      return text`This page has stopped trying. ${what} may or may not have gone through.`;
    }
    default:
      return [NOTICES[notice.type]];
  }
}

export function failureText({ code, pointer }: Failure, now: number): string {
  // Length is the one fault of a name that the page leaves to the server.
  if (pointer?.match(/^\/(name|players)/)) return `A name must have at most ${LONGEST_NAME} characters.`;
  // A newer server may have a code that this page has not.
  if (code !== "quota") return FAILURES[code] ?? OUT_OF_STEP;
  const time = new Date(new Date(now).setUTCHours(24, 0, 0, 0)).toLocaleTimeString([], {
    timeStyle: "short",
  });
  return `This server has reached a limit of its host. A daily allowance returns at ${time}, and games are kept.`;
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
