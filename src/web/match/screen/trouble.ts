// What went wrong, in plain words.

import { turnOfSeat } from "../../../session/turn";
import { isChoosingNext, nextGameProblem } from "../next-choice";
import { findRound, isSharedDevice, phaseOf } from "../read";
import { type Failure, isUncertain, type MoveRequest, type Request } from "../requests";
import { mayJoin } from "../seating";
import { nameProblem, setupProblem } from "../setup";
import type { Match } from "../state";

const NO_ANSWER = "No answer came. If the list of players has not changed, try once more.";

const REFUSALS: Partial<Record<Failure["code"], string>> = {
  "game-over": "The game has already ended.",
  "no-seat": "The game started just before you joined. This page takes a free seat for you in the next one.",
  "not-your-turn": "It is not your turn.",
  "too-few-players": "A game needs two people.",
  "not-found": "The next game was deleted, or has expired.",
  offline: NO_ANSWER,
  unavailable: NO_ANSWER,
  unauthorized: "This browser no longer has a seat here.",
};

const NOTICES = {
  "bad-link": "That link holds no seat: it is damaged, or its seat was given up. Ask for it again to play.",
  "seat-taken": "Someone else joined with this link first.",
  "seat-lost": "You no longer have a seat: a host removed you, or you left in another window.",
};

export function troubleText(match: Match, now: number): string | null {
  const { outgoing, notice } = match;
  const problem = inputProblem(match);
  if (problem) return problem;
  if (outgoing?.failure) return failureText(outgoing.request, outgoing.failure, now);
  if (!notice) return null;
  if (notice.type === "earlier-move") return earlierMoveText(match, notice.move);
  return notice.type === "refused" ? refusalText(notice.failure) : NOTICES[notice.type];
}

function inputProblem(match: Match): string | null {
  const { renaming, setup } = match;
  if (renaming) return nameProblem(renaming.typed);
  if (isChoosingNext(match)) return nextGameProblem(match);
  if (phaseOf(match) === "ready") return setupProblem(setup);
  return mayJoin(match) ? nameProblem(setup.names[0]) : null;
}

function refusalText({ code, detail }: Failure): string {
  return REFUSALS[code] ?? detail ?? "The server refused that.";
}

function failureText(request: Request, failure: Failure, now: number): string {
  if (failure.code === "quota") {
    const midnight = new Date(new Date(now).setUTCHours(24, 0, 0, 0));
    const time = midnight.toLocaleTimeString([], { timeStyle: "short" });
    return `This server has reached a limit of its host. A daily allowance returns at ${time}, and games are kept.`;
  }
  if (failure.code === "rate-limited") return "Too many requests from your network. Wait a minute.";
  if (!isUncertain(failure)) return refusalText(failure);
  const cause =
    failure.code === "offline"
      ? "You were offline, or the server was out of reach."
      : "The server had trouble.";
  if (request.type === "stop") return `The game has not been stopped. ${cause}`;
  if (request.type === "leave") return `The seat may not have been given up. ${cause}`;
  return `${cause} Nothing is lost, and trying again is safe.`;
}

function earlierMoveText(
  match: Match,
  { round: number, seat, turn, entropy, guess }: MoveRequest,
): string | null {
  const round = findRound(match, number);
  // The player is told of a stand-in in other words.
  if (round?.standIns.includes(seat)) return null;
  if (!guess) return "Your earlier roll counted. It may have come from another window.";
  const { turns, guesses } = match.log;
  const others =
    turns[turn]?.sent.filter((attempt) => attempt.seat === seat && attempt.entropy !== entropy) ?? [];
  const earlier = others.find(({ isAccepted }) => isAccepted || others.length === 1);
  // Until the round is played, only this tab knows the guess, and a shared device must not show it.
  const remembered = earlier && !isSharedDevice(match) ? guesses[earlier.entropy] : undefined;
  const counted = (round && turnOfSeat(round, seat)?.guesses?.[seat]) ?? remembered;
  return counted ? `Your earlier guess, ${counted}, counted.` : "Your earlier guess counted.";
}
