// Everything that the screen shows and offers, worked out from the match. The components only draw it.

import type { GameFacts, Round } from "../../../api/types";
import { namesOf } from "../../../session/names";
import { hasEnded } from "../../../session/status";
import { findGame, mainGameOf } from "../../games";
import {
  hasHiddenMove,
  isAcrossDevices,
  isAllowed,
  isSending,
  type Phase,
  phaseOf,
  seatToMove,
} from "../read";
import { isUnfinished, type SavedGame } from "../saved-games";
import type { Match } from "../state";
import { announcementOf } from "./announcement";
import { type Board, boardOf, lastTurn } from "./board";
import { type Button, buttonsOf } from "./buttons";
import { type Mark, markOf } from "./fairness";
import { type Links, linksOf } from "./links";
import { type Message, messageOf } from "./message";
import { type PersonRow, peopleOf, type Scoreboard, scoreboardOf } from "./players";
import { promptOf } from "./prompt";
import type { Text } from "./text";

/** What the screen needs to know of the browser. */
export interface BrowserFacts {
  /** Whether this browser would find its seat again after a reload. */
  isSeatSaved: boolean;
  savedGames: SavedGame[];
  now: number;
}

export interface Screen {
  phase: Phase;
  game: GameFacts;
  board: Board;
  /** By seat. */
  names: string[];
  title: string;
  roundLabel: string;
  /** The way back to an unfinished game. */
  resume: Button | null;
  /** What fills the middle of the screen. */
  centre: "setup" | "lobby" | "table";
  /** The round on the table. */
  round: Round | null;
  scoreboard: Scoreboard;
  /** Empty where no list of people is shown. */
  people: PersonRow[];
  /** The link that the lobby shows. */
  invitation: string | null;
  /** Whether the name field and "Ways to play" stand in for the prompt. */
  hasFirstChoices: boolean;
  prompt: { text: Text; isResult?: boolean };
  announcement: Text;
  buttons: Button[];
  message: Message | null;
  links: Links | null;
  mark: Mark;
  /** Whether people on other devices are waiting for this one. */
  isAwaited: boolean;
}

export function screenOf(match: Match, { isSeatSaved, savedGames, now }: BrowserFacts): Screen {
  const { session, setup, isSetupOpen, outgoing } = match;
  const [phase, board, links] = [phaseOf(match), boardOf(match), linksOf(match)];
  const isLobby = session?.status === "waiting";
  const invites = phase === "waiting" && (isAllowed(match, "start") || session?.maxPlayers === null);
  return {
    phase,
    game: setup.game,
    board,
    names: namesOf(board.players),
    title: mainGameOf(setup.game).name,
    roundLabel: roundLabel(board, phase),
    resume: phase === "ready" ? resumeButton(setup.game, savedGames) : null,
    centre: isLobby ? "lobby" : !session && isSetupOpen ? "setup" : "table",
    // The last round stays in view until this browser has moved in the next.
    round: hasHiddenMove(match) ? null : (lastTurn(board)?.round ?? null),
    scoreboard: scoreboardOf(match),
    people: isLobby || (board.next && isAllowed(match, "remove")) ? peopleOf(match) : [],
    invitation: (invites && links?.join) || null,
    hasFirstChoices: !session && !isSetupOpen && !(outgoing?.isSlow && isSending(match)),
    prompt: promptOf(match),
    announcement: announcementOf(match),
    buttons: buttonsOf(match),
    message: messageOf(match, isSeatSaved, now),
    links,
    mark: markOf(match),
    isAwaited: isAcrossDevices(match) && seatToMove(match) !== undefined,
  };
}

function roundLabel(board: Board, phase: Phase): string {
  const { status, roundsPlayed, totalRounds, targetScore } = board;
  if (status === "waiting") return "Not started";
  if (hasEnded(board) && board.partialRound) return `Ended in round ${roundsPlayed + 1}`;
  if (hasEnded(board)) return ["Not played", "1 round"][roundsPlayed] ?? `${roundsPlayed} rounds`;
  const round = phase === "replaying" ? roundsPlayed : roundsPlayed + 1;
  return `Round ${round}${totalRounds ? ` of ${totalRounds}` : ""}${targetScore ? `, to ${targetScore}` : ""}`;
}

function resumeButton(game: GameFacts, savedGames: SavedGame[]): Button | null {
  const isSameGame = (id: string) => mainGameOf(findGame(id) ?? game) === mainGameOf(game);
  const saved = savedGames.find((each) => isUnfinished(each) && isSameGame(each.game));
  if (!saved) return null;
  const label =
    saved.status === "playing" && saved.round ? `Back to round ${saved.round}` : "Back to your game";
  return { label, event: { type: "followed", link: { id: saved.id } } };
}
