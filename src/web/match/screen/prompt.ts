// The line under the table: whose turn it is, what is being sent, or how the game ended.

import type { Session } from "../../../api/types";
import { pointsText } from "../../../games/scores";
import { hasEnoughPlayers, presentOf } from "../../../session/seats";
import { pendingGuess } from "../fairness-log";
import { isChoosingNext } from "../next-choice";
import {
  gameOf,
  hasHiddenMove,
  isAcrossDevices,
  isAllowed,
  isBenched,
  isProjector,
  isSharedDevice,
  nextHolder,
  phaseOf,
  seatsInPlay,
  seatToMove,
  yourSeats,
} from "../read";
import type { Match } from "../state";
import { hasElapsed } from "../timers";
import { isLastByTarget, namesAt, namesFor } from "./board";
import { renameEvent, scoreboardOf } from "./players";
import { wordsOf } from "./questions";
import { requestText } from "./requests";
import { reasonsText, resultText, winsText } from "./result";
import { sentences, type Text, text } from "./text";

export interface Prompt {
  text: Text;
  /** For a result, and for a change of player that must not be missed. */
  isLoud?: boolean;
  /** A smaller second line, about the result, the series or the player's rank. */
  note?: Text;
}

export function promptOf(match: Match): Prompt {
  const { renaming, outgoing, session, previous } = match;
  const question = wordsOf(match);
  if (outgoing && hasElapsed(match, "slow")) return { text: text`${requestText(match, outgoing.request)}…` };
  if (question) return { text: question.text };
  if (renaming) return { text: text`What should ${namesFor(match, [renaming.player])} be called?` };
  if (isChoosingNext(match)) return { text: text`What next?` };
  if (session && phaseOf(match) === "ended")
    return {
      text: resultText(session),
      isLoud: true,
      note: sentences(reasonsText(session), winsNote(match, session)),
    };
  const holder = nextHolder(match);
  if (holder !== null) return { text: text`Pass the device to ${namesAt(match, [holder])}.`, isLoud: true };
  if (session && isLastByTarget(session))
    return {
      text: turnText(match),
      note: text`${session.targetScore ?? 0} is reached, so the game ends with this round.`,
    };
  if (session?.rollsTogether && seatsInPlay(match).length > 0)
    return { text: turnText(match), note: rankText(match, session) };
  if (!session || session.roundsPlayed > 0 || !isAcrossDevices(match)) return { text: turnText(match) };
  // Someone who was away may not have seen that game end.
  const last = previous && !isProjector(match) && text`Last game: ${resultText(previous)}`;
  return { text: turnText(match), note: sentences(last, winsNote(match, session)) };
}

/** Somebody who has gone has no row on the screen, so a host renames them here. */
function winsNote(match: Match, session: Session): Text {
  const listed = [...session.players, ...session.bench].map(({ id }) => id);
  return winsText(session, (id) => (listed.includes(id) ? null : renameEvent(match, id)));
}

function rankText(match: Match, { roundsPlayed, next }: Session): Text {
  const rows = scoreboardOf(match).rows.filter(({ rank }) => rank !== null);
  const own = rows.find((row) => row.isYours);
  const rank =
    own && roundsPlayed > 0
      ? `You are in place ${own.rank} of ${rows.length}, with ${pointsText(own.score)}. `
      : "";
  // Once this player has rolled, the prompt itself says who is awaited.
  const count = seatToMove(match) === undefined ? 0 : (next?.waitingFor.length ?? 0);
  return text`${rank}${count > 1 ? `${count} have yet to roll.` : ""}`;
}

function turnText(match: Match): Text {
  const { session, setup } = match;
  const phase = phaseOf(match);
  const mode = session ? null : setup.mode;
  if (phase === "replaying" || mode === "watch") return text`Two computers play at random.`;
  if (mode === "invite") return text`Get one link for everybody.`;
  if (phase === "invited") return text`You are invited to play.`;
  if (phase === "claimable") return text`This link holds a place in this game.`;
  if (session?.status === "waiting") return [lobbyText(match, session)];

  const seat = session ? seatToMove(match) : 0;
  if (seat === undefined)
    return text`${ownPartText(match)}Waiting for ${namesAt(match, session?.next?.waitingFor ?? [])}.`;
  const { choices, move } = gameOf(match);
  return text`${namesAt(match, [seat])}, ${choices.length > 0 ? `${choices.join(" or ")}?` : `your ${move}.`}`;
}

function ownPartText(match: Match): string {
  const guess = match.session && !isSharedDevice(match) && pendingGuess(match.log, match.session);
  if (hasHiddenMove(match)) return guess ? `You guessed ${guess}. ` : `Your ${gameOf(match).move} is in. `;
  if (phaseOf(match) !== "watching") return "";
  const left = match.session?.players[yourSeats(match)[0] ?? -1]?.left;
  if (left) return left === "quit" ? "You have left. " : "The game goes on without you. ";
  return isBenched(match) ? "You are on the bench. " : "You are watching. ";
}

function lobbyText(match: Match, { maxPlayers, players }: Session): string {
  if (!isAllowed(match, "start"))
    return `${yourSeats(match).length > 0 ? "You are in. " : ""}Waiting for the start.`;
  const count = presentOf(players).length;
  const mayFill = isProjector(match) || (maxPlayers ?? 0) - count <= 3;
  const advice = hasEnoughPlayers(players)
    ? `${count} are seated. Start when all are here.`
    : "Share the code or the link.";
  return mayFill ? `${advice} The game starts by itself at ${maxPlayers} players.` : advice;
}
