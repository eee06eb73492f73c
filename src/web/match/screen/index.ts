// Everything that the screen shows and offers, worked out from the match. The components only draw it.

import type { GameFacts, Round } from "../../../api/types";
import { pointsText } from "../../../games/scores";
import { namesOf } from "../../../session/names";
import { hasEnded } from "../../../session/status";
import { findGame, mainGameOf } from "../../games";
import { comebackId, mayJoin } from "../joining";
import { isChoosingNext } from "../next-choice";
import {
  gameOf,
  hasHiddenMove,
  isAcrossDevices,
  isAllowed,
  isProjector,
  isSharedDevice,
  isSoleHost,
  type Phase,
  phaseOf,
  seatsInPlay,
  seatToMove,
} from "../read";
import { isUnfinished, type SavedGame } from "../saved-games";
import type { Match } from "../state";
import { hasElapsed } from "../timers";
import { announcementOf, comingsOf } from "./announcement";
import { type Board, boardOf, isLastByTarget, lastTurn, rollsShown } from "./board";
import type { Button } from "./button";
import { buttonsOf } from "./buttons";
import { type Fairness, fairnessOf } from "./fairness";
import { type Links, linksOf } from "./links";
import { type Message, messageOf } from "./message";
import { type PersonRow, peopleOf, type Scoreboard, scoreboardOf } from "./players";
import { type Prompt, promptOf } from "./prompt";
import { askFirst } from "./questions";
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
  roundLabel: string;
  /** The way back to an unfinished game. */
  resume: Button | null;
  /** What fills the middle of the screen. */
  centre: "setup" | "next-game" | "lobby" | "table";
  /** Whether the odds stand in place of the dice. They do for whoever watches everybody roll at once. */
  showsOdds: boolean;
  /** A projector keeps the code in view, for latecomers. */
  code: string | null;
  /** The round on the table. */
  round: Round | null;
  scoreboard: Scoreboard;
  /** Empty where no list of people is shown. */
  people: PersonRow[];
  bench: PersonRow[];
  /** Ends the game for everybody. A host who also plays has "Leave" in the bar, and finds this in the Players panel. */
  stopForAll: Button | null;
  /** For the creator, once there are other people's names or a result to erase. */
  erase: Button | null;
  /** The link that the lobby shows. */
  invitation: string | null;
  /** Whether the name field and "Ways to play" stand in for the prompt. */
  hasFirstChoices: boolean;
  /** Whether a field for a name to join with stands above the buttons. */
  asksName: boolean;
  prompt: Prompt;
  /** For a screen reader: the last turn, and who last joined or left. */
  announcements: Text[];
  buttons: Button[];
  message: Message | null;
  links: Links | null;
  fairness: Fairness;
  /** Whether people on other devices are waiting for this one. */
  isAwaited: boolean;
  keepsScreenOn: boolean;
}

export function screenOf(match: Match, { isSeatSaved, savedGames, now }: BrowserFacts): Screen {
  const { session, isSetupOpen, outgoing } = match;
  const phase = phaseOf(match);
  const board = boardOf(match);
  const links = linksOf(match);
  const people = peopleOf(match);
  const isLobby = session?.status === "waiting";
  // The last round stays in view until this browser has moved in the next.
  const round = !hasHiddenMove(match) && lastTurn(board)?.round;
  const invites = phase === "waiting" && isAllowed(match, "start");
  return {
    phase,
    game: gameOf(match),
    board,
    names: namesOf(board),
    roundLabel: roundLabel(board, phase),
    resume: phase === "ready" && !outgoing ? resumeButton(gameOf(match), savedGames) : null,
    centre: centreOf(match),
    showsOdds: Boolean(session?.rollsTogether) && seatsInPlay(match).length === 0,
    code: (isProjector(match) && !isLobby && links?.code) || null,
    round: round ? { ...round, rolls: rollsShown(match, round.rolls) } : null,
    scoreboard: scoreboardOf(match),
    people:
      isLobby || isChoosingNext(match) || (!session?.rematchId && isAllowed(match, "remove"))
        ? people.filter((row) => !row.isBenched)
        : [],
    bench: people.filter((row) => row.isBenched),
    stopForAll:
      board.next && isAllowed(match, "stop") && !isSoleHost(match)
        ? {
            label: "End the game for everybody",
            event: askFirst(match, { type: "stop" }),
            isOff: outgoing !== null,
          }
        : null,
    erase:
      isAllowed(match, "delete") && !match.fixed.session && (session?.hosts || phase === "ended")
        ? { label: "Erase", event: askFirst(match, { type: "erase" }), isOff: outgoing !== null }
        : null,
    invitation: (invites && links?.join) || null,
    hasFirstChoices: !session && !isSetupOpen && !hasElapsed(match, "slow"),
    asksName: mayJoin(match) && !comebackId(match) && !match.question && !match.renaming,
    prompt: promptOf(match),
    announcements: [announcementOf(match), comingsOf(match)],
    buttons: buttonsOf(match).map((button) => (outgoing ? { ...button, isOff: true } : button)),
    message: messageOf(match, isSeatSaved, now),
    links,
    fairness: fairnessOf(match),
    keepsScreenOn:
      session !== null &&
      !hasElapsed(match, "betweenGames") &&
      (isAcrossDevices(match) || isSharedDevice(match)),
    isAwaited: isAcrossDevices(match) && seatToMove(match) !== undefined,
  };
}

function centreOf(match: Match): Screen["centre"] {
  if (!match.session) return match.isSetupOpen ? "setup" : "table";
  if (match.session.status === "waiting") return "lobby";
  return isChoosingNext(match) ? "next-game" : "table";
}

function roundLabel(board: Board, phase: Phase): string {
  const { status, roundsPlayed, totalRounds, targetScore } = board;
  if (status === "waiting")
    return targetScore ? `To ${pointsText(targetScore)}` : roundsText(totalRounds ?? 0);
  if (hasEnded(board) && board.partialRound) return `Ended in round ${roundsPlayed + 1}`;
  if (hasEnded(board)) return roundsText(roundsPlayed);
  if (isLastByTarget(board)) return "Last round";
  const round = phase === "replaying" ? roundsPlayed : roundsPlayed + 1;
  return `Round ${round}${totalRounds ? ` of ${totalRounds}` : ""}${targetScore ? `, to ${targetScore}` : ""}`;
}

function roundsText(count: number): string {
  return ["Not played", "1 round"][count] ?? `${count} rounds`;
}

function resumeButton(game: GameFacts, savedGames: SavedGame[]): Button | null {
  const isSameGame = (id: string) => mainGameOf(findGame(id) ?? game) === mainGameOf(game);
  const saved = savedGames.find((each) => isUnfinished(each) && isSameGame(each.game));
  if (!saved) return null;
  const label =
    saved.status === "playing" && saved.round ? `Back to round ${saved.round}` : "Back to your game";
  return { label, event: { type: "asked", request: { type: "open", link: { id: saved.id } } } };
}
