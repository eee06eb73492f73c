// The buttons after a game has ended.

import type { Session } from "../../../api/types";
import { peopleAt } from "../../../session/people";
import { countPeople } from "../../../session/seats";
import type { PlayerEvent } from "../events";
import { comebackId, mayJoin } from "../joining";
import { nextGameProblem, nextGameRequest } from "../next-choice";
import { rematchLink } from "../next-game";
import { hasCompany, isAllowed, isProjector, isSharedDevice, takesPart, yourIds } from "../read";
import type { Match } from "../state";
import type { Button } from "./button";

export const NEW_CLASS: Button = { label: "New class", event: { type: "started-afresh", isAtOnce: true } };

export function endingButtons(match: Match, session: Session): Button[] {
  if (match.fixed.session) return [];
  const hasGone = comebackId(match) !== undefined;
  const main = hasGone ? null : nextGame(match, session);
  const others = [
    !hasGone && otherGame(match, session),
    freshStart(match, session),
    leave(match, session),
  ].flatMap((button) => button || []);
  const isQuiet = main !== null || match.lobbyToken !== null;
  return [
    ...(main ? [{ ...main, isQuiet: mayJoin(match) }] : []),
    ...others.map((button) => ({ ...button, isQuiet })),
  ];
}

export function nextChoiceButtons(match: Match, session: Session): Button[] {
  const isOff = nextGameProblem(match, session) !== null;
  return [
    {
      label: `Play ${match.setup.game.name}`,
      event: { type: "asked", request: nextGameRequest(match, session) },
      isOff,
    },
    { label: "Go back", event: { type: "closed-setup" }, isQuiet: true },
  ];
}

function nextGame(match: Match, session: Session): Button | null {
  if (session.rematchId) {
    const label = match.credentials || match.lobbyToken ? "Go to the next game" : "Watch the next game";
    return {
      label,
      event: { type: "asked", request: { type: "open", link: rematchLink(match, session.rematchId) } },
    };
  }
  if (!isAllowed(match, "rematch")) return null;
  // Only a game that this page creates is shown round by round.
  if (countPeople(session.players) === 0)
    return { label: "Play again", event: { type: "started-afresh", isAtOnce: true } };
  // Where more wait than a duel seats, the same two would otherwise play all evening.
  if (session.maxPlayers === 2 && peopleAt(session).length > 2)
    return { label: "Play again", event: { type: "opened-setup" } };
  return { label: "Play again", event: { type: "asked", request: { type: "rematch" } } };
}

/** The same people go on to another game, and keep their wins. */
function otherGame(match: Match, session: Session): Button | null {
  const { fixed } = match;
  const mayChoose =
    isAllowed(match, "choose-next") && (!(fixed.game && fixed.length) || session.bench.length > 0);
  const isGroup = hasCompany(match) || isSharedDevice(match);
  if (!mayChoose || !isGroup || session.rematchId) return null;
  const label = !fixed.game ? "Other game" : session.bench.length > 0 ? "Other players" : "Other length";
  return { label, event: { type: "opened-setup" } };
}

/** The way to a game with other people, or with none. */
function freshStart(match: Match, session: Session): Button | null {
  if (session.hosts && isProjector(match)) return NEW_CLASS;
  const [player] = yourIds(match);
  // A table's players go on together. Whoever wants another game uses the home page, which an embed lacks.
  if (player && hasCompany(match)) return match.fixed.game ? playAlone(match, player) : null;
  if (isSharedDevice(match)) return { label: "Other players", event: { type: "started-afresh" } };
  return { label: takesPart(match) ? "New game" : "Start your own game", event: { type: "started-afresh" } };
}

function playAlone(match: Match, player: number): Button {
  const event: PlayerEvent = isAllowed(match, "leave")
    ? { type: "asked", request: { type: "leave", player, isToPlayAlone: true } }
    : { type: "started-afresh" };
  return { label: "Play alone", event };
}

/** Those who share a device leave one at a time. */
function leave(match: Match, { rematchId }: Session): Button | null {
  const player = yourIds(match).at(-1);
  if (!player || rematchId || !isAllowed(match, "leave")) return null;
  return { label: "Leave", event: { type: "asked", request: { type: "leave", player } } };
}
