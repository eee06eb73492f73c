// What follows from a match.

import type { GameFacts, Round, Session } from "../../api/types";
import { isDefaultName } from "../../session/names";
import { peopleAt, seatsOf, stillAt } from "../../session/people";
import { type Action, isHost, may } from "../../session/permissions";
import { hasEnded } from "../../session/status";
import { findGame } from "../games";
import type { Match } from "./state";

type AtTable = Pick<Match, "session" | "credentials">;

export type Phase =
  | "gone"
  | "opening"
  /** No session exists yet. */
  | "ready"
  | "replaying"
  /** The link can seat its reader now. */
  | "invited"
  /** A private link offers a seat that somebody has. */
  | "claimable"
  | "waiting"
  | "playing"
  | "watching"
  | "ended";

export function phaseOf(match: Match): Phase {
  const { session, offer, lobbyToken, outgoing, replay } = match;
  const asked = outgoing?.request.type;
  if (match.isErased) return "gone";
  if (!session) return asked === "open" ? "opening" : "ready";
  if (replay && replay.shown < session.roundsPlayed) return "replaying";
  // Until the reply comes, nobody knows whether someone who shows up in a push is us.
  if (asked === "take-seat") return "invited";
  if (offer) return "claimable";
  if (hasEnded(session)) return "ended";
  if (session.status === "waiting") return takesPart(match) ? "waiting" : lobbyToken ? "invited" : "watching";
  return seatsInPlay(match).length > 0 || isSoleHost(match) ? "playing" : "watching";
}

/** The ids of this browser's people who have not left. */
export function yourIds({ session, credentials }: AtTable): number[] {
  return session && credentials ? stillAt(session, credentials.ids) : [];
}

/** The ids of everybody at the table, without computers. */
export function humanIds({ session }: AtTable): number[] {
  const { players = [], bench = [] } = session ?? {};
  return peopleAt({ players: players.filter(({ kind }) => kind === "human"), bench }).map(({ id }) => id);
}

export function isBenched({ session, credentials }: AtTable): boolean {
  return session?.bench.some(({ id }) => credentials?.ids.includes(id)) ?? false;
}

/** Whether this browser has someone at the table, or runs it without playing. */
export function takesPart(match: AtTable): boolean {
  return yourIds(match).length > 0 || isHosting(match);
}

function isHosting({ session, credentials }: AtTable): boolean {
  return session !== null && credentials !== null && isHost(credentials, session);
}

/** Where everybody is a host, the creator is a player like any other. */
export function isSoleHost(match: AtTable): boolean {
  return isHosting(match) && match.session?.hosts !== "everybody";
}

/** Whether this browser runs the table without playing at it, as on a projector. */
export function isProjector(match: AtTable): boolean {
  return isSoleHost(match) && yourSeats(match).length === 0 && !isBenched(match);
}

export function isAllowed({ credentials, session }: AtTable, action: Action): boolean {
  return credentials !== null && session !== null && may(action, credentials, session);
}

/** Whether the choices are on their way to the server, so that an edit would be lost. */
export function isSetupSent({ outgoing }: Match): boolean {
  return ["create", "rematch", "take-seat"].includes(outgoing?.request.type ?? "");
}

/** The game on the table. The setup may already name another, for the next game. */
export function gameOf({ session, setup }: Match): GameFacts {
  return findGame(session?.game) ?? setup.game;
}

export function yourSeats({ session, credentials }: AtTable): number[] {
  return session && credentials ? seatsOf(session, credentials.ids) : [];
}

/** The name of this browser's one person, unless it is a default. */
export function chosenName(match: Match): string | null {
  const [own, another] = yourIds(match);
  const name = match.session && peopleAt(match.session).find(({ id }) => id === own)?.name;
  return name && !another && !isDefaultName(name) ? name : null;
}

/** Those of this browser's seats that have not been left. */
export function seatsInPlay(match: AtTable): number[] {
  return yourSeats(match).filter((seat) => !match.session?.players[seat]?.left);
}

/** The first of this browser's seats that is awaited. */
export function seatToMove(match: AtTable): number | undefined {
  return match.session?.next?.waitingFor.find((seat) => yourSeats(match).includes(seat));
}

/** Whether several people play in this browser. */
export function isSharedDevice(match: Match): boolean {
  return match.session ? yourSeats(match).length > 1 : match.setup.mode === "device";
}

/** The seat that a shared device must be passed to before its secret guess, or null. */
export function nextHolder(match: Match): number | null {
  const seat = seatToMove(match);
  const isSecret = isSharedDevice(match) && match.session?.next?.move === "guess";
  return isSecret && seat !== undefined && seat !== match.deviceHolder ? seat : null;
}

/** Whether anybody plays from another browser, or may come to. */
export function isAcrossDevices(match: AtTable): boolean {
  return Boolean(match.session?.hosts) || hasCompany(match);
}

/** Whether anybody from another browser is at the table now. */
export function hasCompany(match: AtTable): boolean {
  return humanIds(match).length > yourIds(match).length;
}

/** Whether the game is in play, and its players take turns. Otherwise all move at once. */
export function isOneByOne({ next, rollsTogether }: Session): boolean {
  return next?.move === "roll" && !rollsTogether;
}

/** Whether this browser has made a move that nobody has seen yet. */
export function hasHiddenMove(match: Match): boolean {
  const { next, rollsTogether } = match.session ?? {};
  if (!next || !(next.move === "guess" || rollsTogether)) return false;
  return seatsInPlay(match).some((seat) => !next.waitingFor.includes(seat));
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
