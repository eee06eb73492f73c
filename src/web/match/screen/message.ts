// The one message under the buttons. Where several apply, the most pressing wins.

import { hasEnded } from "../../../session/status";
import { awaySeats, isAcrossDevices, isAllowed, phaseOf, seatToMove } from "../read";
import type { Match } from "../state";
import { namesAt } from "./board";
import type { Button } from "./buttons";
import { leaveEvent } from "./questions";
import { type Text, text } from "./text";
import { troubleText } from "./trouble";

export interface Message {
  text: Text | string;
  /** `trouble` is about something that the player did, and `warning` about something that happened to them. */
  kind: "trouble" | "warning" | "hint";
  button?: Button;
}

const OWN_GAME: Button = { label: "Start your own game", event: { type: "started-afresh" } };

export function messageOf(match: Match, isSeatSaved: boolean, now: number): Message | null {
  const { session, credentials, outgoing, connection, question } = match;
  const trouble = troubleText(match, now);
  const retry: Button | undefined = outgoing?.failure && { label: "Try again", event: { type: "retried" } };
  if (trouble) return { kind: "trouble", text: trouble, button: retry };
  if (connection === "down") return { kind: "warning", text: "The connection is lost. Reconnecting…" };
  if (!session || question) return null;
  const hint = hintOf(match);
  if (hint) return { kind: "hint", ...hint };
  if (isSeatSaved || !credentials || hasEnded(session) || !isAcrossDevices(match)) return null;
  const warning =
    "This page cannot remember you. Keep your private link from Share, or a reload may cost your seat.";
  return { kind: "warning", text: warning };
}

function hintOf(match: Match): Omit<Message, "kind"> | null {
  const { session, credentials, lobbyToken, fixed } = match;
  const phase = phaseOf(match);
  const ownGame = fixed.session || !session?.next ? undefined : OWN_GAME;
  if (session?.rematchId) return fixed.session ? null : { text: "A newer game follows this one." };
  if (lobbyToken && (phase === "watching" || (phase === "ended" && !credentials)))
    return { text: "If a rematch has a free seat, you can take it here.", button: ownGame };

  const missed = awaySeats(match).filter((seat) => session?.next?.waitingFor.includes(seat));
  if (missed.length === 0 || phase !== "playing" || !session?.maxPlayers) return null;
  if (isAllowed(match, "remove")) {
    const who = missed.length > 1 ? `the ${missed.length} who are away` : namesAt(match, missed);
    return { text: "", button: { label: text`Go on without ${who}`, event: leaveEvent(match, missed) } };
  }
  if (seatToMove(match) !== undefined) return null;
  return { text: "Only the host can go on without someone who is away.", button: ownGame };
}
