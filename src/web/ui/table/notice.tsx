// What went wrong, in plain words, with a way on.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { turnOfSeat } from "../../../session/turn";
import type { Driver } from "../../client/driver";
import { findRound, isUncertain, yourSeats } from "../../match/read";
import type { Failure, Match, MoveRequest, Notice as NoticeOf, Outgoing } from "../../match/state";

const NO_ANSWER = "No answer came. If the list of players has not changed, try once more.";

const REFUSALS: Partial<Record<Failure["code"], string>> = {
  "game-over": "The game has already ended.",
  "no-seat": "The game started just before you joined. You can join the next one here.",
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
  "seat-lost": "You no longer have a seat: the host removed you, or you left in another window.",
};

export function Notice({ driver }: { driver: Driver }): JSX.Element | null {
  const { match } = driver;
  const { outgoing, notice, line } = match;
  const lost = line === "down" && "The connection is lost. Reconnecting…";
  const text = outgoing?.failure
    ? failureText(outgoing, outgoing.failure)
    : notice
      ? noticeText(notice, match)
      : lost;
  // On a small phone it lies below the screen. A lost connection alone is no reason to move the page.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void (text !== lost && box.current?.scrollIntoView({ block: "nearest" })), [text]);
  if (!text) return null;
  return (
    <div class="notice" role="alert" ref={box}>
      <p>{text}</p>
      {outgoing?.failure && (
        <button type="button" onClick={() => driver.dispatch({ type: "retried" })}>
          Try again
        </button>
      )}
    </div>
  );
}

function failureText({ request }: Outgoing, failure: Failure): string {
  if (failure.code === "quota") {
    const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0)).toLocaleTimeString([], {
      timeStyle: "short",
    });
    return `This server has reached a limit of its host. A daily allowance returns at ${midnight}, and games are kept.`;
  }
  if (!isUncertain(failure)) return "Too many requests from your network. Wait a minute.";
  const cause =
    failure.code === "offline"
      ? "You were offline, or the server was out of reach."
      : "The server had trouble.";
  if (request.type === "stop") return `The game has not been stopped. ${cause}`;
  if (request.type === "leave") return `The seat may not have been given up. ${cause}`;
  return `${cause} Nothing is lost, and trying again is safe.`;
}

function noticeText(notice: NoticeOf, match: Match): string {
  if (notice.type === "earlier-move") return earlierMoveText(notice.move, match);
  if (notice.type !== "refused") return NOTICES[notice.type];
  return REFUSALS[notice.failure.code] ?? notice.failure.detail ?? "The server refused that.";
}

function earlierMoveText({ round: number, seat, turn, entropy, guess }: MoveRequest, match: Match): string {
  if (!guess) return "Your earlier roll counted. It may have come from another window.";
  const round = findRound(match, number);
  const { notes, guesses } = match.witness;
  const others =
    notes[turn]?.sent.filter((attempt) => attempt.seat === seat && attempt.entropy !== entropy) ?? [];
  // Until the round is played, only this tab's memory knows it, and a shared device must not tell.
  const remembered =
    yourSeats(match).length === 1
      ? others.find(({ isAccepted }) => isAccepted || others.length === 1)
      : undefined;
  const counted = (round && turnOfSeat(round, seat)?.guesses?.[seat]) ?? guesses[remembered?.entropy ?? ""];
  return counted ? `Your earlier guess, ${counted}, counted.` : "Your earlier guess counted.";
}
