// The text forms. They are written from the public view alone, so they cannot tell a secret.

import { gameById } from "../games/registry";
import { scoreList } from "../games/scores";
import { hasEnded, type Round } from "./state";
import type { View } from "./view";

/** The scores and who is awaited, or the closing lines. */
export function statusText(view: View): string {
  if (hasEnded(view.status)) return closingText(view);
  return `Scores: ${scoreList(scoresOf(view), namesOf(view))}.\n${waitingText(view)}`;
}

/** The round that a move belongs to, if it is complete, and the closing lines of an ended game. */
export function moveText(view: View, rounds: Round[]): string {
  return rounds.length > 0 ? withClosing(view, roundTexts(view, rounds)) : waitingText(view);
}

export function pageText(view: View, rounds: Round[]): string {
  const texts = roundTexts(view, rounds);
  return isLastPage(view, rounds) ? withClosing(view, texts) : texts.join("\n\n");
}

export function isLastPage(view: View, rounds: Round[]): boolean {
  return (rounds.at(-1)?.number ?? view.roundsPlayed) === view.roundsPlayed;
}

function roundTexts(view: View, rounds: Round[]): string[] {
  const game = gameById(view.game);
  const names = namesOf(view);
  return rounds.map((round) => game.roundLines(round, names).join("\n"));
}

function withClosing(view: View, texts: string[]): string {
  return (hasEnded(view.status) ? [...texts, closingText(view)] : texts).join("\n\n");
}

function closingText(view: View): string {
  const lines = gameById(view.game).closingLines(scoresOf(view), view.winners, namesOf(view));
  return (view.status === "abandoned" ? [...lines, "The game was abandoned."] : lines).join("\n");
}

function waitingText({ next, ...view }: View): string {
  if (!next) return "Waiting for a player to join.";
  const awaited = namesOf(view).filter((_, seat) => next.waitingFor.includes(seat));
  return `Waiting for ${awaited.join(" and ")}.`;
}

function scoresOf(view: View): number[] {
  return view.players.map((player) => player.score);
}

function namesOf({ players }: Pick<View, "players">): string[] {
  const names = players.map((player) => player.name ?? "Open seat");
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}
