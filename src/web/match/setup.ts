// The choices before a game's first move, and the request that they make.

import type { GameFacts, Player, Session } from "../../api/types";
import type { Kind, Length } from "../../games/game";
import { HIGHEST_TARGET, lengthFor, MOST_ROUNDS } from "../../games/length";
import { lookOf } from "../../session/look";
import { defaultName, faultInName, tidyName } from "../../session/names";
import { countPeople } from "../../session/seats";
import type { CreateRequest } from "./outgoing";

export type Mode = "alone" | "computer" | "device" | "invite" | "watch";

export interface Setup {
  game: GameFacts;
  mode: Mode;
  /** The people's names as typed, by seat. There are as many as play on this device, and at least two. */
  names: string[];
  computerNames: string[];
  /** Whether the one who invites takes a seat. */
  isHostPlaying: boolean;
  /** With neither part, the usual one. */
  length: Length;
  /** Whether the length was chosen for the coming game, and is not just the last game's. */
  isLengthChosen: boolean;
  /** The ids that a host has picked for the next game, if any. */
  lineup: number[] | null;
}

export const NO_LENGTH: Length = { totalRounds: null, targetScore: null };

export function modesOf({ seatCount, computerMayStart }: GameFacts): Mode[] {
  const modes: Mode[] = ["alone", "computer", "device", "invite", "watch"];
  return modes.slice(seatCount.min === 1 ? 0 : 1, computerMayStart ? undefined : -1);
}

export function firstSetup(game: GameFacts, name: string, totalRounds: number | null): Setup {
  const [mode = "computer"] = modesOf(game);
  const length = { totalRounds, targetScore: null };
  return {
    game,
    mode,
    names: [name, ""],
    computerNames: ["", ""],
    isHostPlaying: true,
    length,
    isLengthChosen: totalRounds !== null,
    lineup: null,
  };
}

/** The setup that would make a game like this one, for whoever plays `seats`. */
export function setupLike(session: Session, seats: number[], earlier: Setup): Setup {
  const { players, hosts, totalRounds, targetScore } = session;
  const kinds = players.map((player) => player.kind);
  const people = countPeople(players);
  const alone = players.length > 1 ? "computer" : "alone";
  const mode = hosts ? "invite" : people === 0 ? "watch" : people > 1 ? "device" : alone;
  const names = seats.map((seat) =>
    players[seat]?.name === defaultName(kinds, seat) ? "" : (players[seat]?.name ?? ""),
  );
  while (names.length < 2) names.push(earlier.names[names.length] ?? "");
  return {
    ...earlier,
    mode,
    names,
    isHostPlaying: hosts !== "creator" || seats.length > 0,
    length: { totalRounds, targetScore },
    isLengthChosen: false,
    lineup: null,
  };
}

/** Another game starts from its own usual length, unless one was chosen that suits it. */
export function withGame(setup: Setup, game: GameFacts): Setup {
  const isKept = setup.isLengthChosen && (game.takesTarget || setup.length.targetScore === null);
  return { ...setup, game, length: isKept ? setup.length : NO_LENGTH, lineup: null };
}

/** Whether the first press on a move creates the game. Otherwise a button of its own does. */
export function startsWithMove({ mode }: Setup): boolean {
  return mode !== "invite" && mode !== "watch";
}

/** The choices for the first screen, where a press plays. */
export function forFirstScreen(setup: Setup): Setup {
  return startsWithMove(setup) ? setup : { ...setup, mode: modesOf(setup.game)[0] ?? "computer" };
}

export function plannedSeats(setup: Setup): { kind: Kind; typed?: string }[] {
  const { mode, names, computerNames, isHostPlaying } = setup;
  if (mode === "watch") return computerNames.map((typed) => ({ kind: "computer", typed }));
  const count = mode === "device" ? names.length : mode === "invite" && !isHostPlaying ? 0 : 1;
  const people = names.slice(0, count).map((typed) => ({ kind: "human" as const, typed }));
  return mode === "computer" ? [...people, { kind: "computer" }] : people;
}

export function tableOf(setup: Setup): CreateRequest["table"] {
  const { game, mode, length, isHostPlaying } = setup;
  const players = plannedSeats(setup).map(({ kind, typed }) => ({ kind, name: typedName(typed) }));
  const hosts = mode === "invite" ? (isHostPlaying ? "everybody" : "creator") : null;
  return { game: game.id, players, hosts, ...length };
}

export function usualLength({ game, mode }: Setup): Length {
  const { totalRounds, targetScore } = game;
  return lengthFor(NO_LENGTH, { totalRounds, targetScore }, mode === "device" || mode === "invite");
}

export function lengthOf(setup: Setup): Length {
  return lengthFor(setup.length, usualLength(setup), false);
}

/** Why no game can be made of it, as a sentence, or null. */
export function setupProblem(setup: Setup): string | null {
  const names = previewPlayers(setup).map(({ name }) => name);
  const hasTwins = names.some((name, seat) => names.slice(0, seat).some((other) => isAlike(name, other)));
  const ofNames = plannedSeats(setup).map(({ typed }) => nameProblem(typed));
  const ofTwins = hasTwins ? "Two players have the same name, so change one." : null;
  return lengthProblem(setup.length) ?? ofNames.find(Boolean) ?? ofTwins;
}

export function isAlike(one: string | null, other?: string | null): boolean {
  if (!one || !other) return false;
  return lookOf(one) === lookOf(other) || lookOf(one.toLowerCase()) === lookOf(other.toLowerCase());
}

export function lengthProblem({ totalRounds, targetScore }: Length): string | null {
  const isOutside = (value: number | null, most: number) =>
    value !== null && !(Number.isInteger(value) && value >= 1 && value <= most);
  if (isOutside(totalRounds, MOST_ROUNDS)) return `Rounds must be a whole number from 1 to ${MOST_ROUNDS}.`;
  return isOutside(targetScore, HIGHEST_TARGET)
    ? `Points must be a whole number from 1 to ${HIGHEST_TARGET}.`
    : null;
}

/** The players as the table shows them before it has a session. */
export function previewPlayers(setup: Setup): Player[] {
  const seats = plannedSeats(setup);
  const kinds = seats.map(({ kind }) => kind);
  return seats.map(({ kind, typed }, seat) => {
    const name = typedName(typed) ?? defaultName(kinds, seat);
    return { seat, id: seat + 1, kind, name, score: 0, wins: 0, left: null, isOut: false };
  });
}

/** Undefined for the default name. */
export function typedName(typed = ""): string | undefined {
  return tidyName(typed) || undefined;
}

/** Older browsers cannot count all characters as a reader does, so the server has the last word on the others. */
const WHOLE_CHARACTER = /[ -~\p{Lu}\p{Ll}\p{Ideographic}]/gu;

/** What is wrong with a typed name, as a sentence, or null. */
export function nameProblem(typed?: string): string | null {
  const name = typedName(typed);
  const fault = name && faultInName(name, (text) => text.match(WHOLE_CHARACTER)?.length ?? 0);
  return fault ? `A name must ${fault}.` : null;
}
