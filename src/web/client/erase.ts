import type { FoundLobby, Session } from "../../api/types";
import { get, on, remove } from "./api";
import { fetchSession } from "./opening";

/**
 * Deletes those games and all that are linked to them. The oldest goes first, so that after a failure the rest
 * can still be found. A game that somebody has begun meanwhile is found by the code.
 */
export async function eraseSeries(knownIds: string[], token?: string, code?: string | null): Promise<void> {
  const ids = new Set(knownIds);
  const games: Session[] = [];
  for (const id of ids) {
    const game = await fetchSession(id).catch(on("not-found", null));
    if (game) games.push(game);
    for (const linked of [game?.previousId, game?.rematchId]) if (linked) ids.add(linked);
  }
  for (const { id } of games.sort((a, b) => a.createdAt.localeCompare(b.createdAt)))
    await remove(`/sessions/${id}`, token).catch(on("not-found", null));
  const newest = code && (await get<FoundLobby>(`/lobbies/${code}`).catch(on("not-found", null)));
  if (newest) await eraseSeries([newest.session.id], token, code);
}
