// The one message under the buttons. Where several apply, the most pressing wins.

import type { Session } from "../../../api/types";
import { presentOf } from "../../../session/seats";
import { hasEnded } from "../../../session/status";
import { awaySeats } from "../presence";
import { isAcrossDevices, isAllowed, isProjector, phaseOf, seatsInPlay, takesPart, yourIds } from "../read";
import { isTurnCovered } from "../standing-in";
import type { Match } from "../state";
import { hasElapsed } from "../timers";
import { namesAt } from "./board";
import type { Button } from "./button";
import { coveringText, playedForYouText, standInButton } from "./stand-ins";
import { type Text, text } from "./text";
import { failureText, troubleText } from "./trouble";

export interface Message {
  text: Text | string;
  /** `trouble` is about something that the player did, and `warning` about something that happened to them. */
  kind: "trouble" | "warning" | "hint";
  buttons: Button[];
}

const NOT_SAVED =
  "This page cannot remember you. Keep your private link from Share, or a reload may cost your seat.";

export function messageOf(match: Match, isSeatSaved: boolean, now: number): Message | null {
  const { session, outgoing, outage, fixed } = match;
  // A first retry often works, and then nobody needs to know.
  if (outgoing?.failure && hasElapsed(match, "slow")) {
    const retry: Button = { label: "Try again", event: { type: "retried" } };
    // A session that a site chose has nothing else to go to.
    const giveUp: Button[] =
      session || !fixed.session ? [{ label: "Give up", event: { type: "gave-up" } }] : [];
    return { kind: "trouble", text: failureText(outgoing.failure, now), buttons: [retry, ...giveUp] };
  }
  const isFree = session && !match.question && !match.renaming;
  // A projector has this offer as its main button.
  const standIn = isProjector(match) || isTurnCovered(match) ? null : standInButton(match);
  const offer = isFree && (standIn && !standIn.isOff ? standIn : ownGameButton(match, session));
  const buttons = offer ? [{ ...offer, isOff: outgoing !== null }] : [];

  const trouble = troubleText(match, now);
  if (trouble) return { kind: "trouble", text: trouble, buttons };
  if (outage) return { kind: "warning", text: failureText(outage, now), buttons };
  if (!isFree) return null;
  if (!isSeatSaved && takesPart(match) && !hasEnded(session) && isAcrossDevices(match))
    return { kind: "warning", text: NOT_SAVED, buttons };
  const hint = playerHint(match, session);
  return hint || offer ? { kind: "hint", text: hint ?? "", buttons } : null;
}

/** Someone who is neither seated nor a host cannot move a game on whose players have all gone. */
function ownGameButton(match: Match, { players, next }: Session): Button | undefined {
  const isStuck =
    match.lobbyToken &&
    !isAllowed(match, "stand-in") &&
    seatsInPlay(match).length === 0 &&
    awaySeats(match).length === presentOf(players).length;
  // An embed has no link to the home page.
  const isLeftInEmbed = match.fixed.game && yourIds(match).length === 0 && !isProjector(match);
  return (isLeftInEmbed || (next && isStuck)) && phaseOf(match) !== "ended" && !match.fixed.session
    ? { label: "Start your own game", event: { type: "started-afresh" } }
    : undefined;
}

function playerHint(match: Match, session: Session): Text | string | null {
  const playedForYou = playedForYouText(match);
  const hint = coveringText(match) ?? tableHint(match, session);
  return playedForYou && hint ? text`${playedForYou} ${hint}` : (playedForYou ?? hint);
}

function tableHint(match: Match, session: Session): Text | string | null {
  const phase = phaseOf(match);
  const away = awaySeats(match);
  if (
    phase === "watching" &&
    session.hosts &&
    !match.credentials &&
    !match.lobbyToken &&
    !match.fixed.session
  )
    return "This link only lets you watch. To play, ask for the table’s code, and type it on the home page.";
  if (phase === "ended" && yourIds(match).length > 0 && !session.rematchId && !isAllowed(match, "rematch"))
    return "Only the host can start another game.";
  const isAlone =
    phase === "playing" && seatsInPlay(match).length > 0 && presentOf(session.players).length === 2;
  if (!isAlone || away.length === 0) return null;
  return text`${namesAt(match, away)} is away. The game is kept, so you can close this page and come back.`;
}
