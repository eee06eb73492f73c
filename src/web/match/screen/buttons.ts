// The row of buttons under the table.

import type { Session } from "../../../api/types";
import { countPeople, hasEnoughPlayers } from "../../../session/seats";
import type { PlayerEvent, Replay } from "../events";
import { comingTurn } from "../fairness-log";
import { comebackId, mayJoin, typedNameProblem } from "../joining";
import { isChoosingNext } from "../next-choice";
import {
  gameOf,
  hasCompany,
  isAllowed,
  isBenched,
  isProjector,
  isSharedDevice,
  isSoleHost,
  nextHolder,
  phaseOf,
  seatsInPlay,
  seatToMove,
  takesPart,
  yourIds,
} from "../read";
import { mayMove } from "../sending";
import { type Setup, setupProblem, startsWithMove, tableOf, typedName } from "../setup";
import type { Match } from "../state";
import { namesAt, namesFor } from "./board";
import type { Button } from "./button";
import { endingButtons, NEW_CLASS, nextChoiceButtons } from "./ending";
import { askFirst, wordsOf } from "./questions";
import { standInButton } from "./stand-ins";
import { capitalised, text } from "./text";

export function buttonsOf(match: Match): Button[] {
  const { session, renaming, replay } = match;
  if (match.isErased) return match.isErasedByUs && session?.hosts && isProjector(match) ? [NEW_CLASS] : [];
  const question = wordsOf(match);
  // The harmless answer lies where the button that asked was, so a second tap undoes the first.
  if (question) {
    return [
      { label: question.yes, event: { type: "confirmed" }, isQuiet: true, meaning: JSON.stringify(question) },
      { label: "Go back", event: { type: "questioned", question: null } },
    ];
  }
  if (renaming) {
    const isBad = !typedName(renaming.typed) || typedNameProblem(match) !== null;
    return [
      { label: "Save", event: { type: "renamed" }, isOff: isBad },
      { label: "Cancel", event: { type: "renaming", renaming: null }, isQuiet: true },
    ];
  }
  if (!session) return firstButtons(match);
  if (isChoosingNext(match)) return nextChoiceButtons(match, session);
  switch (phaseOf(match)) {
    case "replaying":
      return replay ? replayButtons(replay, session) : [];
    case "claimable": {
      const label = takesPart(match) ? "Keep my own place" : "Someone else";
      const decline: Button = { label, event: { type: "declined" }, isQuiet: true };
      return takesPart(match) || match.lobbyToken ? [claim(match), decline] : [claim(match)];
    }
    case "waiting": {
      const start: Button = {
        label: "Start",
        event: { type: "asked", request: { type: "start" } },
        isOff: !hasEnoughPlayers(session.players),
      };
      if (mayJoin(match)) return [...joining(match), { ...start, isQuiet: true }];
      return isAllowed(match, "start") ? [start, wayOut(match)] : [wayOut(match)];
    }
    case "playing":
      return seatsInPlay(match).length > 0
        ? [...moves(match), wayOut(match)]
        : [standInButton(match) ?? [], wayOut(match)].flat();
    case "ended":
      return [...joining(match), ...endingButtons(match, session)];
    default:
      return isBenched(match) ? [wayOut(match)] : joining(match);
  }
}

function firstButtons(match: Match): Button[] {
  const { setup, isSetupOpen } = match;
  const isOff = setupProblem(setup) !== null;
  const create = (changes: Partial<Setup>): PlayerEvent => ({
    type: "asked",
    request: { type: "create", table: tableOf({ ...setup, ...changes }) },
  });
  const other: Button = isSetupOpen
    ? { label: "Go back", event: { type: "closed-setup" }, isQuiet: true }
    : { label: "Invite", event: create({ mode: "invite", isHostPlaying: true }), isQuiet: true, isOff };
  if (startsWithMove(setup)) return [...moves(match), other];
  const label = setup.mode === "invite" ? "Get the link" : "Watch";
  return [{ label, event: create({}), isOff }, other];
}

function joining(match: Match): Button[] {
  const id = comebackId(match);
  if (id) {
    return [
      { label: text`Come back as ${namesFor(match, [id])}`, event: { type: "joined" } },
      { label: "Someone else", event: { type: "chose-someone-else" }, isQuiet: true },
    ];
  }
  const label = match.session?.status === "waiting" ? "Join" : "Join the next game";
  const isOff = typedNameProblem(match) !== null;
  return mayJoin(match) ? [{ label, event: { type: "joined" }, isOff }] : [];
}

function moves(match: Match): Button[] {
  const { session, isSetupOpen } = match;
  const holder = nextHolder(match);
  if (holder !== null)
    return [{ label: text`I am ${namesAt(match, [holder])}`, event: { type: "took-device" } }];
  const { choices, move } = gameOf(match);
  // Someone who plays alone can roll as fast as replies come.
  const turn = session && countPeople(session.players) > 1 && [comingTurn(session), seatToMove(match)];
  return (choices.length > 0 ? choices : [undefined]).map((guess) => ({
    label: capitalised(guess ?? move),
    event: { type: "pressed", press: { guess } },
    isOff: !mayMove(match),
    meaning: `${guess} ${isSetupOpen} ${turn || ""}`,
    isSecret: guess !== undefined && isSharedDevice(match),
  }));
}

function wayOut(match: Match): Button {
  // Those who share a device leave one at a time.
  const own = yourIds(match).at(-1);
  return !own || isSoleHost(match) || (isAllowed(match, "stop") && !hasCompany(match))
    ? { label: "Stop", event: askFirst(match, { type: "stop" }), isQuiet: true }
    : { label: "Leave", event: askFirst(match, { type: "leave", player: own }), isQuiet: true };
}

function claim(match: Match): Button {
  const ids = match.offer?.ids ?? [];
  const who = ids.length > 0 ? namesFor(match, ids) : "the host";
  return { label: text`Go on as ${who}`, event: { type: "claimed" } };
}

function replayButtons({ shown, isPaused }: Replay, { roundsPlayed }: Session): Button[] {
  const to = (replay: Replay): PlayerEvent => ({ type: "replayed", replay });
  return [
    { label: isPaused ? "Play" : "Pause", event: to({ shown, isPaused: !isPaused }) },
    { label: "Step", event: to({ shown: shown + 1, isPaused: true }), isQuiet: true },
    { label: "Skip", event: to({ shown: roundsPlayed, isPaused }), isQuiet: true },
  ];
}
