/** What the page's address asks for. */
export interface Address {
  page: "home" | "play" | "s" | "embed" | "unknown";
  gameId?: string;
  sessionId?: string;
  token?: string;
  theme?: string;
  player?: string;
  totalRounds?: number;
  /** The site around an embed chose the session, so no other may take its place. */
  isSitesSession?: boolean;
}

export function readAddress({ pathname, search, hash }: Location): Address {
  if (pathname === "/") return { page: "home" };
  const [, page, name] = pathname.match(/^\/(play|s|embed)\/([^/]+)\/?$/) ?? [];
  const query = (key: string) => new URLSearchParams(search).get(key) || undefined;
  // Secrets travel after the #, which no browser sends to a server or its logs.
  const secret = (key: string) => new URLSearchParams(hash.slice(1)).get(key) || undefined;

  if (page === "play") return { page, gameId: name };
  if (page === "s") return { page, sessionId: name, token: secret("token") };
  if (page !== "embed") return { page: "unknown" };
  const sessionId = secret("session");
  const rounds = sessionId ? undefined : query("rounds");
  return {
    page,
    gameId: name,
    sessionId,
    isSitesSession: Boolean(sessionId),
    token: secret("token"),
    theme: query("theme"),
    player: query("player"),
    totalRounds: rounds === undefined ? undefined : Number(rounds),
  };
}
