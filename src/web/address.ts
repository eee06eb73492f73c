import type { Link } from "./match/credentials";

/** What the page's address asks for. */
export interface Address {
  page: "home" | "play" | "s" | "j" | "embed" | "unknown";
  gameId?: string;
  link?: Link;
  player?: string;
  totalRounds?: number;
  /** The site around an embed chose the session, so no other may take its place. */
  isSitesSession?: boolean;
}

export function readAddress({ pathname, search, hash }: Location): Address {
  if (pathname === "/") return { page: "home" };
  const [, page, name = ""] = pathname.match(/^\/(play|s|j|embed)\/([^/]+)\/?$/) ?? [];
  const query = (key: string) => new URLSearchParams(search).get(key) || undefined;
  // Secrets travel after the #, which no browser sends to a server or its logs.
  const secret = (key: string) => new URLSearchParams(hash.slice(1)).get(key) || undefined;
  const secrets = { token: secret("token"), lobbyToken: secret("lobby") };

  if (page === "j") return { page, link: { lobbyToken: name } };
  if (page === "s") {
    // An invitation leads to the latest game. A reload, Back and a link to a result stay where they are.
    const seeksLatest = Boolean(secrets.token ?? secrets.lobbyToken) && !history.state;
    return { page, link: { id: name, ...secrets, seeksLatest } };
  }
  if (page !== "play" && page !== "embed") return { page: "unknown" };
  const sitesId = page === "embed" ? secret("session") : undefined;
  const id = sitesId ?? (page === "embed" ? secret("resume") : undefined);
  const rounds = sitesId ? undefined : query("rounds");
  return {
    page,
    gameId: name,
    link: id ? { id, ...secrets, isTrusted: true } : undefined,
    isSitesSession: Boolean(sitesId),
    player: query("player"),
    totalRounds: rounds === undefined ? undefined : Number(rounds),
  };
}
