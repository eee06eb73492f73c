export const API_PATH = "/api/v1";

/** The most rounds in one reply. */
export const PAGE_LIMIT = 200;

export function roundsPath(id: string, after: number, limit = PAGE_LIMIT): string {
  return `/sessions/${id}/rounds?after=${after}&limit=${limit}`;
}
