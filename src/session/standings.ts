// Who has won how many games of a series. A win stays with its id, whoever comes or goes.

import type { Standing } from "./public";
import type { Table, Winner } from "./state";

/** So that a table's size is bounded, however many pass through it. */
export const MOST_GONE = 60;

/** After this game, which the people in `winningSeats` have won. Most wins first, and then lowest id. */
export function standingsOf({ earlierWinners, players }: Table, winningSeats: number[]): Standing[] {
  const byId = new Map(earlierWinners.map(({ id, name, wins }) => [id, { id, name, wins }]));
  for (const seat of winningSeats) {
    const { id, name } = players[seat] ?? {};
    if (id && name) byId.set(id, { id, name, wins: (byId.get(id)?.wins ?? 0) + 1 });
  }
  return [...byId.values()].sort((a, b) => b.wins - a.wins || a.id - b.id);
}

export function winsOf(standings: Standing[], id: number | null): number {
  return standings.find((standing) => standing.id === id)?.wins ?? 0;
}

/**
 * The standings as the next game stores them. Each winner keeps their token, so that they can come back with it
 * after leaving. A token that several people share is not kept, since it could be any of them who comes back.
 */
export function winnersToRemember(standings: Standing[], { grants, earlierWinners }: Table): Winner[] {
  return standings.map((standing) => {
    const holder =
      grants.find(({ ids }) => ids.length === 1 && ids[0] === standing.id) ??
      earlierWinners.find(({ id }) => id === standing.id);
    return { ...standing, tokenHash: holder?.tokenHash ?? null };
  });
}

/** Forgets the lowest of those who are neither seated nor on the bench. */
export function trimWinners({ earlierWinners, players, bench }: Table): Winner[] {
  const listed = new Set([...players, ...bench].map(({ id }) => id));
  const forgotten = earlierWinners.filter(({ id }) => !listed.has(id)).slice(MOST_GONE);
  return earlierWinners.filter((winner) => !forgotten.includes(winner));
}
