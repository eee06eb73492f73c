// The text forms. They are written from the public view alone, so they cannot tell a secret.

import type { Result } from "../games/game";
import { gameById } from "../games/registry";
import { listOf, scoreList } from "../games/scores";
import { labelsOf, namesOf } from "./names";
import type { Player, Round, View } from "./public";
import { withoutEmpty } from "./seats";
import { winsOf } from "./standings";
import { hasEnded } from "./status";
import { turnOfSeat, turnsOf } from "./turn";

type Progress =
  "status" | "roundsPlayed" | "partialRound" | "droppedRound" | "hasResult" | "leaders" | "winners";
type Series = "hosts" | "bench" | "standings" | "previousId";

/** What a transcript tells of a game and of a round. A replay has these too, though it has no session. */
interface ToldGame extends Pick<View, "game" | Progress | Series> {
  players: Pick<Player, "seat" | "id" | "name" | "score" | "left">[];
}
type ToldRound = Omit<Round, "proofs">;

/** The scores and who is awaited, or the closing lines. */
export function statusText(view: View): string {
  if (hasEnded(view)) return closingText(view);
  const results = resultsOf(view);
  const scores = results.length > 0 ? [`Scores: ${scoreList(results)}.`] : [];
  return [...scores, ...leftLines(view), ...benchLines(view), waitingText(view)].join("\n");
}

/**
 * The turn that a seat's move belongs to, if it has been played, and the closing lines of an ended game.
 * With no seat, it is the round's latest turn.
 */
export function moveText(view: View, round: Round | undefined, seat?: number): string {
  const turn = round && (seat === undefined ? turnsOf(round).at(-1) : turnOfSeat(round, seat));
  if (!turn) return hasEnded(view) ? closingText(view) : waitingText(view);
  const names = namesOf(view);
  const lines = linesByRoll(view, round, names).slice(turn.firstRoll, turn.firstRoll + turn.rolls.length);
  return withClosing(view, [lines.flat().join("\n")]);
}

export function pageText(view: ToldGame, rounds: ToldRound[]): string {
  const names = namesOf(view);
  const textOf = (round: ToldRound) => linesByRoll(view, round, names).flat().join("\n");
  if (!isLastPage(view, rounds)) return rounds.map(textOf).join("\n\n");
  // In a game that ended before release 3.0, a round that was cut short counts towards the result.
  const cutShort = hasEnded(view) && view.partialRound ? [view.partialRound] : [];
  return withClosing(view, [...rounds, ...cutShort].map(textOf));
}

export function isLastPage(view: ToldGame, rounds: ToldRound[]): boolean {
  return (rounds.at(-1)?.number ?? view.roundsPlayed) === view.roundsPlayed;
}

export function resultsOf(view: ToldGame, players = withoutEmpty(view.players)): Result[] {
  const { winners } = view;
  const names = namesOf(view);
  return players.map(({ seat, score }) => ({
    name: names[seat] ?? "",
    score,
    isWinner: winners.includes(seat),
  }));
}

function linesByRoll(view: ToldGame, round: ToldRound, names: string[]): string[][] {
  return gameById(view.game)
    .linesByRoll(round, names)
    .map((lines, index) => {
      // The dealer's roll is everybody's.
      const roller = round.rolls[index]?.seat ?? null;
      const absent = names.filter((_, seat) => round.standIns.includes(seat) && (roller ?? seat) === seat);
      return absent.length > 0 ? [...lines, `A stand-in played for ${listOf(absent, "and")}.`] : lines;
    });
}

function withClosing(view: ToldGame, texts: string[]): string {
  return (hasEnded(view) ? [...texts, closingText(view)] : texts).join("\n\n");
}

function closingText(view: ToldGame): string {
  const results = resultsOf(view);
  const lines = results.length > 0 ? [...gameById(view.game).closingLines(results), ...leftLines(view)] : [];
  return [...lines, ...earlyEndLines(view), ...benchLines(view), ...winsLines(view)].join("\n");
}

function earlyEndLines(view: ToldGame): string[] {
  if (view.status !== "abandoned") return [];
  if (!view.hasResult) return ["The game was abandoned."];
  const lines = ["The game ended early."];
  if (view.droppedRound !== null) lines.push("Its unfinished round does not count.");
  if (view.winners.length < view.leaders.length && resultsOf(view).length > 1)
    lines.push("Whoever ends a game early cannot win it.");
  return lines;
}

function winsLines(view: ToldGame): string[] {
  const wins = [...labelsOf(view)].map(([id, name]) => ({ name, score: winsOf(view.standings, id) }));
  return view.hosts && view.previousId && wins.length > 0 ? [`Wins: ${scoreList(wins)}.`] : [];
}

function benchLines(view: ToldGame): string[] {
  const names = namesOf(view, view.bench);
  return names.length > 0 ? [`On the bench: ${listOf(names, "and")}.`] : [];
}

function leftLines(view: ToldGame): string[] {
  const names = namesOf(view);
  return withoutEmpty(view.players)
    .filter(({ left }) => left)
    .map(({ seat, left }) => `${names[seat]} ${left === "quit" ? "has left" : "was removed"}.`);
}

function waitingText(view: View): string {
  const { next, maxPlayers } = view;
  if (next)
    return `Waiting for ${listOf(
      namesOf(view).filter((_, seat) => next.waitingFor.includes(seat)),
      "and",
    )}.`;
  return `Waiting for the start, with ${resultsOf(view).length} of ${maxPlayers} seats taken.`;
}
