// What this browser remembers of its games: their keys, what it witnessed, and how each stood.

import type { Session } from "../../api/types";
import type { Status } from "../../session/status";
import { isAcrossDevices, seatsInPlay } from "../match/read";
import type { Keys, Match, Pass } from "../match/state";
import { recall, recentTestimony, type Testimony } from "../match/witness";
import { type Area, load, loadAll, remove, save } from "./storage";

/** The first release also kept a link's pass that had not been taken. */
type StoredPass = Pass & { isClaimed: boolean; lobby?: string | null; isRematch?: boolean };

export function loadKeys(sessionId: string, area: Area): Keys | null {
  const stored = load<StoredPass>(`pass:${sessionId}`, area);
  if (!stored) return null;
  const { isClaimed, lobby = null, isRematch, ...pass } = stored;
  return { pass: isClaimed ? pass : null, offer: isClaimed ? null : pass, lobby, isRematch };
}

/** A browser's own seat is not displaced by one that a tab has taken from a private link. */
export function keepPass(sessionId: string, pass: Pass, { lobby, isRematch }: Keys, area: Area): void {
  const held = loadKeys(sessionId, area)?.pass;
  if (held && held.token !== pass.token && (held.isHost || held.seats.length > 0)) return;
  save(`pass:${sessionId}`, { ...pass, lobby, isRematch, isClaimed: true } satisfies StoredPass, area);
}

export function loadTestimony(sessionId: string): Testimony | null {
  return load(`witness:${sessionId}`);
}

export function keepTestimony({ id, roundsPlayed }: Session, own: Testimony): void {
  const stored = loadTestimony(id);
  save(`witness:${id}`, recentTestimony(stored ? recall(own, stored) : own, roundsPlayed));
}

export interface KeptGame {
  id: string;
  game: string;
  /** `left`: it goes on, but without this browser. */
  status: Status | "left";
  /** The round that is to come, if that is known. */
  round?: number;
  names: string[];
  /** Whether others can change it while this browser is not looking. */
  isShared?: boolean;
  createdAt?: string;
  expiresAt: number;
}

export function isUnfinished({ status }: KeptGame): boolean {
  return status === "waiting" || status === "playing";
}

/** A game that nobody has moved in or been invited to is not worth coming back to. */
export function keepGame(match: Match, area: Area): void {
  const { session, pass } = match;
  if (!session) return;
  const { id, game, status, roundsPlayed, players, version, createdAt } = session;
  const isShared = isAcrossDevices(match);
  if (version === 1 && status === "playing" && !isShared) return;
  const hasLeft = status === "playing" && !pass?.isHost && seatsInPlay(match).length === 0;
  const kept: KeptGame = {
    id,
    game,
    status: hasLeft ? "left" : status,
    round: roundsPlayed + 1,
    names: players.flatMap(({ name }) => name ?? []),
    isShared,
    createdAt,
    expiresAt: Date.parse(session.expiresAt),
  };
  save(`game:${id}`, kept, area);
}

export function forgetGame(sessionId: string, area: Area): void {
  remove(`game:${sessionId}`, area);
}

/** The first release kept only the id of one unfinished session for each game. */
export function adoptFirstReleaseGames(): void {
  const expiresAt = Date.now() + 30 * 86_400_000;
  for (const [game, id] of Object.entries(load<Record<string, string>>("unfinished") ?? {})) {
    if (!load(`game:${id}`))
      save(`game:${id}`, { id, game, status: "playing", names: [], expiresAt } satisfies KeptGame);
  }
  remove("unfinished", "localStorage");
}

/** Unfinished first, then the most recently played. */
export function keptGames(area: Area): KeptGame[] {
  return loadAll<KeptGame>("game:", area)
    .filter((game) => game.expiresAt > Date.now())
    .sort((a, b) => Number(isUnfinished(b)) - Number(isUnfinished(a)) || b.expiresAt - a.expiresAt);
}
