/** What the page's address asks for. */
export interface Address {
  page: "home" | "play" | "s" | "embed" | "unknown";
  gameId?: string;
  sessionId?: string;
  token?: string;
  theme?: string;
  player?: string;
  rounds?: string;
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
  const options = { theme: query("theme"), player: query("player"), rounds: query("rounds") };
  return { page, gameId: name, sessionId: secret("session"), token: secret("token"), ...options };
}
