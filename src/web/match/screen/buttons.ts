// The row of buttons under the table.

import type { Session } from "../../../api/types";
import { countPeople, hasEnoughPlayers } from "../../../session/seats";
import type { PlayerEvent, Replay } from "../events";
import { isChoosingNext } from "../next-choice";
import {
  gameOf,
  hasCompany,
  isAllowed,
  isSending,
  isSharedDevice,
  mayPress,
  nextHolder,
  phaseOf,
  runsTable,
  seatsInPlay,
  yourSeats,
} from "../read";
import { mayJoin } from "../seating";
import { nameProblem, setupProblem, startsWithMove, tableOf, typedName } from "../setup";
import type { Match } from "../state";
import { hasElapsed } from "../timers";
import { namesAt } from "./board";
import type { Button } from "./button";
import { endingButtons, isEverySeatJoined, nextChoiceButtons } from "./ending";
import { leaveEvent, startEvent, stopEvent } from "./questions";
import { standInButton } from "./stand-ins";
import { capitalised, text } from "./text";

export function buttonsOf(match: Match): Button[] {
  const { session, question, renaming, replay, credentials } = match;
  const isOff = isSending(match);
  // The harmless answer lies where the button that asked was, so a second tap undoes the first.
  if (question) {
    return [
      { label: question.yes, event: { type: "confirmed" }, isQuiet: true, isOff },
      { label: "Go back", event: { type: "questioned", question: null } },
    ];
  }
  if (renaming) {
    const isBad = !typedName(renaming.typed) || nameProblem(renaming.typed) !== null;
    return [
      { label: "Save", event: { type: "renamed" }, isOff: isOff || isBad },
      { label: "Cancel", event: { type: "renaming", renaming: null }, isQuiet: true },
    ];
  }
  if (!session) return firstButtons(match);
  if (isChoosingNext(match)) return nextChoiceButtons(match);
  switch (phaseOf(match)) {
    case "replaying":
      return replay ? replayButtons(replay, session) : [];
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
      return seatsInPlay(match).length > 0
        ? [...moves(match), wayOut(match)]
        : [standInButton(match) ?? [], wayOut(match)].flat();
    case "ended": {
      const mayClaim = match.linkCredentials && isEverySeatJoined(session);
      return [
        ...joining(match),
        ...endingButtons(match, session),
        ...(mayClaim ? [{ ...claim(match), isQuiet: true }] : []),
      ];
    }
    default:
      return joining(match);
  }
}

function firstButtons(match: Match): Button[] {
  const { setup, isSetupOpen } = match;
  const isOff = isSending(match) || setupProblem(setup) !== null;
  if (startsWithMove(setup)) {
    const invite: Button = { label: "Invite", event: { type: "invited" }, isQuiet: true, isOff };
    return isSetupOpen ? moves(match) : [...moves(match), invite];
  }
  const label = setup.mode === "invite" ? "Get the link" : "Watch";
  return [{ label, event: { type: "asked", request: { type: "create", table: tableOf(setup) } }, isOff }];
}

function joining(match: Match): Button[] {
  const label = phaseOf(match) === "invited" ? "Join" : "Join the next game";
  const isOff = isSending(match) || nameProblem(match.setup.names[0]) !== null;
  return mayJoin(match) ? [{ label, event: { type: "joined" }, isOff }] : [];
}

function moves(match: Match): Button[] {
  const { setup, session } = match;
  const holder = nextHolder(match);
  if (holder !== null)
    return [
      {
        label: text`I am ${namesAt(match, [holder])}`,
        event: { type: "took-device" },
        isOff: !hasElapsed(match, "handOver"),
      },
    ];
  const { choices, move } = gameOf(match);
  const isOff = !mayPress(match) || (!session && setupProblem(setup) !== null);
  return (choices.length > 0 ? choices : [undefined]).map((guess) => ({
    label: capitalised(guess ?? move),
    event: { type: "pressed", press: { guess } },
    isOff,
    isSecret: guess !== undefined && isSharedDevice(match),
  }));
}

function wayOut(match: Match): Button {
  const look = { isQuiet: true, isOff: isSending(match) };
  return runsTable(match) || (isAllowed(match, "stop") && !hasCompany(match))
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
