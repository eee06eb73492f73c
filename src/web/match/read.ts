// What follows from a match.

import type { Round, Session } from "../../api/types";
import { countPeople } from "../../session/seats";
import type { Failure, Match, Pass } from "./state";

export function yourSeats({ pass }: Match): number[] {
  return pass?.seats ?? [];
}

/** Those of this browser's seats that have not been left. */
export function seatsInPlay(match: Match): number[] {
  return yourSeats(match).filter((seat) => !match.session?.players[seat]?.left);
}

/** The first of this browser's seats that is awaited. */
export function seatToMove(match: Match): number | undefined {
  return match.session?.next?.waitingFor.find((seat) => yourSeats(match).includes(seat));
}

export function hasOpenSeat(session: Session | null, pass: Pass | null): boolean {
  return pass?.seats.some((seat) => session?.players[seat]?.kind === "open") ?? false;
}

/** Whether anybody plays from another browser, or may come to. */
export function isAcrossDevices(match: Match): boolean {
  const { maxPlayers = null, players = [] } = match.session ?? {};
  return (
    maxPlayers !== null ||
    players.some(({ kind, seat }) => kind !== "computer" && !yourSeats(match).includes(seat))
  );
}

/** The people who are still in the game, and not here. Empty while presence is not known. */
export function awaySeats(match: Match): number[] {
  const { session, online } = match;
  // People who share one device do not greet, so without a lobby a mere watcher cannot tell.
  if (!session || !online || !(session.maxPlayers ?? match.pass)) return [];
  const here = [...online, ...yourSeats(match)];
  return session.players
    .filter(({ kind, left, seat }) => kind === "human" && !left && !here.includes(seat))
    .map(({ seat }) => seat);
}

export function isSending({ outgoing }: Match): boolean {
  return outgoing !== null && !outgoing.failure;
}

/** One person may press on while the last move is on its way. With more, nobody can tell whose move that would be. */
export function mayPress(match: Match): boolean {
  const { session, outgoing } = match;
  if (!outgoing || outgoing.failure) return session === null || seatToMove(match) !== undefined;
  const { request } = outgoing;
  const players = request.type === "create" ? request.table.players : session?.players;
  const isAlone = countPeople(players ?? []) === 1;
  return (
    isAlone &&
    !outgoing.isSlow &&
    (request.type === "move" || (request.type === "create" && Boolean(request.press)))
  );
}

/** The request may or may not have counted. */
export function isUncertain({ code }: Failure): boolean {
  return code === "offline" || code === "unavailable" || code === "internal";
}

/** The last round before the first wanted one that is not known, or null if none is missing. */
export function gapAfter({ session, rounds, wantedAfter }: Match): number | null {
  for (let after = wantedAfter; after < (session?.roundsPlayed ?? 0); after++)
    if (!rounds[after + 1]) return after;
  return null;
}

/** Oldest first, and then the round that is not complete. */
export function knownRounds({ rounds, session }: Match): Round[] {
  return [...Object.values(rounds), ...(session?.partialRound ? [session.partialRound] : [])];
}

export function findRound({ rounds, session }: Match, number: number): Round | undefined {
  return session?.partialRound?.number === number ? session.partialRound : rounds[number];
}
