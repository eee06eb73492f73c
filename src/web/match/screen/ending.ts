// The buttons after a game has ended.

import type { Session } from "../../../api/types";
import { countPeople } from "../../../session/seats";
import { nextGameProblem, nextGameRequest } from "../next-choice";
import { rematchLink } from "../next-game";
import { hasCompany, isAllowed, isSending, isSharedDevice, takesPart } from "../read";
import { mayJoin } from "../seating";
import type { Match } from "../state";
import { hasElapsed } from "../timers";
import type { Button } from "./button";
import { newGameEvent } from "./questions";

export function endingButtons(match: Match, session: Session): Button[] {
  if (match.fixed.session) return [];
  const isOff = !hasElapsed(match, "seeResult") || isSending(match);
  const main = nextGame(match, session);
  const others = [otherGame(match, session), newTable(match, session)].flatMap((button) => button ?? []);
  const isQuiet = main !== null || match.lobbyToken !== null;
  return [
    ...(main ? [{ ...main, isQuiet: mayJoin(match) }] : []),
    ...others.map((button) => ({ ...button, isQuiet })),
  ].map((button) => ({
    ...button,
    isOff,
  }));
}

export function nextChoiceButtons(match: Match): Button[] {
  const isOff = isSending(match) || nextGameProblem(match) !== null;
  return [
    {
      label: `Play ${match.setup.game.name}`,
      event: { type: "asked", request: nextGameRequest(match) },
      isOff,
    },
    { label: "Go back", event: { type: "closed-setup" }, isQuiet: true },
  ];
}

export function isEverySeatJoined({ players }: Session): boolean {
  return players.every(({ kind }) => kind !== "open");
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

/** The same people go on to another game, and keep their wins. */
function otherGame(match: Match, session: Session): Button | null {
  const { fixed } = match;
  const mayChoose = isAllowed(match, "choose-next") && !(fixed.game && fixed.length);
  const isGroup = hasCompany(match) || isSharedDevice(match);
  if (!mayChoose || !isGroup || session.rematchId || !isEverySeatJoined(session)) return null;
  return { label: fixed.game ? "Other length" : "Other game", event: { type: "opened-setup" } };
}

/** A table with hosts stays together, so its players are not offered another. */
function newTable(match: Match, session: Session): Button | null {
  if (session.hosts && (takesPart(match) || isAllowed(match, "rematch")) && hasCompany(match)) return null;
  const label = isSharedDevice(match)
    ? "Other players"
    : takesPart(match)
      ? "New game"
      : "Start your own game";
  return { label, event: newGameEvent(match) };
}
