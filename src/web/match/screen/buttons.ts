// The row of buttons under the table.

import type { Session } from "../../../api/types";
import { countPeople, hasEnoughPlayers } from "../../../session/seats";
import type { PlayerEvent, Replay } from "../events";
import { rematchLink } from "../next-game";
import { isAllowed, isSending, isSharedDevice, mayPress, phaseOf, seatsInPlay, yourSeats } from "../read";
import { nameProblem, setupProblem, startsWithMove, tableOf } from "../setup";
import type { Match } from "../state";
import { hasElapsed } from "../timers";
import { namesAt } from "./board";
import { leaveEvent, startEvent, stopEvent } from "./questions";
import { type Text, text } from "./text";

export interface Button {
  label: Text | string;
  event: PlayerEvent;
  isQuiet?: boolean;
  isOff?: boolean;
  /** The next player on this device must not see that it was pressed. */
  isSecret?: boolean;
}

export function buttonsOf(match: Match): Button[] {
  const { session, question, replay, credentials, setup } = match;
  const isOff = isSending(match);
  // The harmless answer lies where the button that asked was, so a second tap undoes the first.
  if (question) {
    return [
      { label: question.yes, event: { type: "confirmed" }, isQuiet: true, isOff },
      { label: "Go back", event: { type: "questioned", question: null } },
    ];
  }
  if (!session) return startsWithMove(setup) ? [...moves(match), wayOut(match)] : [create(match)];
  switch (phaseOf(match)) {
    case "replaying":
      return replay ? replayButtons(replay, session) : [];
    case "invited":
      return [
        { label: "Join", event: { type: "joined" }, isOff: isOff || nameProblem(setup.names[0]) !== null },
      ];
    case "claimable": {
      const decline: Button = { label: "Keep my own place", event: { type: "declined" }, isQuiet: true };
      return credentials ? [claim(match), decline] : [claim(match)];
    }
    case "waiting": {
      const start = {
        label: "Start",
        event: startEvent(match),
        isOff: isOff || !hasEnoughPlayers(session.players),
      };
      return isAllowed(match, "start") ? [start, wayOut(match)] : [wayOut(match)];
    }
    case "playing":
      return seatsInPlay(match).length > 0 ? [...moves(match), wayOut(match)] : [wayOut(match)];
    case "ended": {
      const mayClaim = match.linkCredentials && isEverySeatJoined(session);
      return [...waysOn(match, session), ...(mayClaim ? [{ ...claim(match), isQuiet: true }] : [])];
    }
    default:
      return [];
  }
}

function create(match: Match): Button {
  const { setup } = match;
  return {
    label: setup.mode === "invite" ? "Get the link" : "Watch",
    event: { type: "asked", request: { type: "create", table: tableOf(setup) } },
    isOff: isSending(match) || setupProblem(setup) !== null,
  };
}

function moves(match: Match): Button[] {
  const { setup, session } = match;
  const { choices, move } = setup.game;
  const isOff = !mayPress(match) || (!session && setupProblem(setup) !== null);
  return (choices.length > 0 ? choices : [undefined]).map((guess) => ({
    label: (guess ?? move).replace(/^./, (letter) => letter.toUpperCase()),
    event: { type: "pressed", press: { guess } },
    isOff,
    isSecret: guess !== undefined && isSharedDevice(match),
  }));
}

function wayOut(match: Match): Button {
  const look = { isQuiet: true, isOff: !match.session || isSending(match) };
  return !match.session || isAllowed(match, "stop")
    ? { label: "Stop", event: stopEvent(match), ...look }
    : { label: "Leave", event: leaveEvent(match, yourSeats(match)), ...look };
}

/** An invitation to an open seat is known to its sender too, so its reader may be anyone. */
export function isLinkPrivate({ session, linkCredentials }: Match): boolean {
  return session?.maxPlayers !== null || countPeople(session.players) === linkCredentials?.seats.length;
}

function claim(match: Match): Button {
  const seats = match.linkCredentials?.seats ?? [];
  const who = seats.length > 0 ? namesAt(match, seats) : "the host";
  const isPrivate = isLinkPrivate(match);
  return {
    label: text`${isPrivate ? "Go on as" : "I am"} ${who}`,
    event: { type: "claimed" },
    isQuiet: !isPrivate,
  };
}

function replayButtons({ shown, isPaused }: Replay, { roundsPlayed }: Session): Button[] {
  const to = (replay: Replay): PlayerEvent => ({ type: "replayed", replay });
  return [
    { label: isPaused ? "Play" : "Pause", event: to({ shown, isPaused: !isPaused }) },
    { label: "Step", event: to({ shown: shown + 1, isPaused: true }), isQuiet: true },
    { label: "Skip", event: to({ shown: roundsPlayed, isPaused }), isQuiet: true },
  ];
}

function waysOn(match: Match, session: Session): Button[] {
  if (match.fixed.session) return [];
  const isOff = !hasElapsed(match, "seeResult") || isSending(match);
  const main = nextGame(match, session);
  const afresh: Button = {
    label: main || match.credentials ? "New game" : "Start your own game",
    event: { type: "started-afresh" },
    isQuiet: main !== null || match.lobbyToken !== null,
  };
  return (main ? [main, afresh] : [afresh]).map((button) => ({ ...button, isOff }));
}

function nextGame(match: Match, session: Session): Button | null {
  if (session.rematchId) {
    const label = match.credentials || match.lobbyToken ? "Go to the next game" : "Watch the next game";
    return { label, event: { type: "followed", link: rematchLink(match, session.rematchId) } };
  }
  if (!isAllowed(match, "rematch") || !isEverySeatJoined(session)) return null;
  // Only a game that this page creates is shown round by round.
  if (countPeople(session.players) === 0)
    return { label: "Play again", event: { type: "started-afresh", isAtOnce: true } };
  return { label: "Play again", event: { type: "asked", request: { type: "rematch" } } };
}

function isEverySeatJoined({ players }: Session): boolean {
  return players.every(({ kind }) => kind !== "open");
}
