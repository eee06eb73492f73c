import type { Match } from "../state";

/** The addresses that lead to a game, relative to the server. */
export interface Links {
  /** Null where this browser knows of no link that seats someone. */
  join: string | null;
  /** For people to type. Only a lobby with hosts has one. */
  code: string | null;
  watch: string;
  /** Goes on with this browser's seat somewhere else. */
  private: string | null;
}

export function linksOf({ session, credentials, lobbyToken, inviteUrl }: Match): Links | null {
  if (!session) return null;
  const watch = `/s/${session.id}`;
  const lobby = lobbyToken && `lobby=${encodeURIComponent(lobbyToken)}`;
  const code = session.hosts && lobbyToken;
  return {
    code,
    join: code
      ? `/j/${code}`
      : lobby
        ? `${watch}#${lobby}`
        : (session.status === "waiting" && inviteUrl) || null,
    watch,
    private: credentials && `${watch}#token=${credentials.token}${lobby ? `&${lobby}` : ""}`,
  };
}
