// What this browser remembers of its games: their keys, what it witnessed, and how each stood.

import type { Session } from "../../api/types";
import { hasEnded } from "../../session/status";
import type { Keys, Pass } from "../match/state";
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

export interface KeptGame extends Pick<Session, "id" | "status"> {
  game: string;
  /** The round that is to come, if that is known. */
  round?: number;
  names: string[];
  createdAt?: string;
  expiresAt: number;
}

/** A game that nobody has moved in or been invited to is not worth coming back to. */
export function keepGame(session: Session, area: Area): void {
  const { id, game, status, roundsPlayed, players, version, maxPlayers, createdAt } = session;
  if (version === 1 && status === "playing" && maxPlayers === null) return;
  const names = players.flatMap(({ name }) => name ?? []);
  const kept: KeptGame = {
    id,
    game,
    status,
    round: roundsPlayed + 1,
    names,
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
    .sort((a, b) => Number(hasEnded(a)) - Number(hasEnded(b)) || b.expiresAt - a.expiresAt);
}
