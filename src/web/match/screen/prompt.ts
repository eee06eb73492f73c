// The line under the table: whose turn it is, what is being sent, or how the game ended.

import type { Session } from "../../../api/types";
import { namesOf } from "../../../session/names";
import { countPeople, hasEnoughPlayers, presentOf, withoutEmpty } from "../../../session/seats";
import { hasHiddenMove, isAllowed, isSending, isSharedDevice, phaseOf, seatToMove, yourSeats } from "../read";
import type { Request } from "../requests";
import type { Match } from "../state";
import { namesAt } from "./board";
import { isLinkPrivate } from "./buttons";
import { nameList, numberText, type Text, text } from "./text";

const SENDING: Partial<Record<Request["type"], string>> = {
  stop: "Stopping the game…",
  leave: "Giving up the seat…",
  join: "Joining…",
  "take-seat": "Joining…",
};

export function promptOf(match: Match): { text: Text; isResult?: boolean } {
  const { question, outgoing, session } = match;
  if (question) return { text: question.text };
  if (outgoing?.isSlow && isSending(match)) return { text: [sendingText(match, outgoing.request)] };
  if (session && phaseOf(match) === "ended") return { text: resultText(session), isResult: true };
  return { text: turnText(match) };
}

function turnText(match: Match): Text {
  const { session, setup, linkCredentials } = match;
  const phase = phaseOf(match);
  const mode = session ? null : setup.mode;
  if (phase === "replaying" || mode === "watch") return text`Two computers play at random.`;
  if (mode === "invite") return text`Get one link for everybody.`;
  if (phase === "invited") return text`You are invited to play.`;
  if (phase === "claimable") {
    if (isLinkPrivate(match)) return text`This link holds a place in this game.`;
    return text`${namesAt(match, linkCredentials?.seats ?? [])} has this seat. You are watching.`;
  }
  if (session?.status === "waiting") return [lobbyText(match, session)];

  const seat = session ? seatToMove(match) : 0;
  if (seat === undefined)
    return text`${ownPartText(match)}Waiting for ${namesAt(match, session?.next?.waitingFor ?? [])}.`;
  const { choices, move } = setup.game;
  return text`${namesAt(match, [seat])}, ${choices.length > 0 ? `${choices.join(" or ")}?` : `your ${move}.`}`;
}

function ownPartText(match: Match): string {
  if (hasHiddenMove(match)) return `Your ${match.setup.game.move} is in. `;
  if (phaseOf(match) !== "watching") return "";
  const left = match.session?.players[yourSeats(match)[0] ?? -1]?.left;
  if (left) return left === "quit" ? "You have left. " : "The game goes on without you. ";
  return match.lobbyToken ? "You came after the start, and are watching. " : "You are watching. ";
}

function lobbyText(match: Match, { maxPlayers, players }: Session): string {
  if (maxPlayers === null) return "Waiting for a player to join.";
  if (!isAllowed(match, "start"))
    return `${yourSeats(match).length > 0 ? "You are in. " : ""}Waiting for the start.`;
  if (!hasEnoughPlayers(players)) return "Share the link. Players appear as they join.";
  return `${presentOf(players).length} are seated. Start when all are here.`;
}

function sendingText(match: Match, request: Request): string {
  const move = request.type === "move" ? request : request.type === "create" && request.press;
  if (!move) return SENDING[request.type] ?? "Starting the game…";
  // On a shared device, the next player is looking.
  const guess = move.guess && !isSharedDevice(match) ? ` (${move.guess})` : "";
  const more = match.queued.length > 0 ? ` and ${match.queued.length} more` : "";
  return `Sending your ${match.setup.game.move}${guess}${more}…`;
}

function resultText({ status, players, winners, stoppedBy }: Session): Text {
  const who = (seats: number[]) => nameList(namesOf(players), seats);
  const seated = withoutEmpty(players);
  if (status === "abandoned") {
    const gone = seated.flatMap(({ left, seat }) => (left ? seat : []));
    if (!stoppedBy) return text`Without ${who(gone)}, the game is over.`;
    const isNamed = countPeople(players) > 1 && stoppedBy.length === 1;
    return isNamed ? text`${who(stoppedBy)} abandoned the game.` : text`The game was abandoned.`;
  }
  const scores = seated
    .map(({ score }) => score)
    .sort((a, b) => b - a)
    .map(numberText);
  const isTie = winners.length > 1;
  if (scores.length === 1) return text`Final score: ${scores.join()}`;
  if (scores.length === 2 && isTie) return text`It is a tie, ${scores.join(" to ")}.`;
  const margin = scores.length === 2 ? `, ${scores.join(" to ")}` : ` with ${scores[0]}`;
  return text`${who(winners)} ${isTie ? "tie" : "wins"}${margin}.`;
}
