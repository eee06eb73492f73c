import { readCode } from "../../../session/code";
import { takesPart } from "../read";
import type { Match } from "../state";

/** The addresses that lead to a game, relative to the server. */
export interface Links {
  /** Null where this browser knows of no link that seats someone. */
  join: string | null;
  /** For people to type. */
  code: string | null;
  watch: string;
  /** Goes on with this browser's seat somewhere else. */
  private: string | null;
}

export function linksOf(match: Match): Links | null {
  const { session, credentials, lobbyToken } = match;
  if (!session) return null;
  const watch = `/s/${session.id}`;
  const lobby = lobbyToken && `lobby=${encodeURIComponent(lobbyToken)}`;
  const code = readCode(lobbyToken ?? "");
  return {
    code,
    join: code ? `/j/${code}` : lobby && `${watch}#${lobby}`,
    watch,
    private: takesPart(match) ? `${watch}#token=${credentials?.token}${lobby ? `&${lobby}` : ""}` : null,
  };
}
