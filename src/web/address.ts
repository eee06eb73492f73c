import { readCode } from "../session/code";
import type { Link } from "./match/access";

/** What the page's address asks for. */
export interface Address {
  page: "home" | "play" | "s" | "j" | "embed" | "unknown";
  gameId?: string;
  link?: Link;
  player?: string;
  totalRounds?: number;
  /** The site around an embed chose the session, so no other may take its place. */
  isSitesSession?: boolean;
  /** The home page's link for teachers, which fills in the choices for a projector. */
  isForClass?: boolean;
}

/** An id, a token or a game's name, without the full stop or bracket that a chat took for part of the link. */
const WORD = /^[a-z0-9]+(?:-[a-z0-9]+)*/i;

/** Chats escape a link's punctuation, its # included. */
function repair({ pathname, hash }: Pick<Location, "pathname" | "hash">): [path: string, fragment: string] {
  const unescaped = (pathname + hash)
    .replace(/%(?:25)?([2-7][0-9a-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll("&amp;", "&");
  const [path = "", fragment = ""] = unescaped.split("#");
  return [path, fragment];
}

export function readAddress(
  address: Pick<Location, "pathname" | "search" | "hash">,
  isFirstVisit: boolean,
): Address {
  const [path, fragment] = repair(address);
  if (path === "/") return { page: "home" };
  const [, page, rest = ""] = path.match(/^\/(play|s|j|embed)\/([^/]+)\/?$/) ?? [];
  const name = rest.match(WORD)?.[0] ?? rest;
  const query = (key: string) => new URLSearchParams(address.search).get(key) || undefined;
  // Secrets travel after the #, which no browser sends to a server or its logs.
  const secret = (key: string) => {
    const value = new URLSearchParams(fragment).get(key) || undefined;
    return value?.match(WORD)?.[0] ?? value;
  };
  const secrets = { offeredToken: secret("token"), lobbyToken: secret("lobby") };

  // What is still escaped can only be punctuation, such as a long dash.
  const code = readCode(rest.replace(/%\w\w/g, "")) ?? readCode(name);
  if (page === "j") return { page, link: { lobbyToken: code ?? encodeURIComponent(rest) } };
  if (page === "s") {
    // An invitation leads to the latest game. A reload, Back and a link to a result stay where they are.
    const seeksLatest = Boolean(secrets.offeredToken ?? secrets.lobbyToken) && isFirstVisit;
    return { page, link: { id: name, ...secrets, seeksLatest } };
  }
  if (page !== "play" && page !== "embed") return { page: "unknown" };
  const sitesId = page === "embed" ? secret("session") : undefined;
  const rounds = sitesId ? undefined : query("rounds");
  return {
    page,
    gameId: name,
    link: sitesId ? { id: sitesId, ...secrets, isTrusted: true } : undefined,
    isSitesSession: Boolean(sitesId),
    isForClass: new URLSearchParams(address.search).has("class"),
    player: query("player"),
    totalRounds: rounds === undefined ? undefined : Number(rounds),
  };
}

/** A link to a game or to its page. */
const PAGE_LINK = /\/(?:s|play|embed)\/\S+/;

/** Where a typed code or a pasted message may lead. A text that could hold several codes gives them all. */
export function pathsIn(pasted: string): string[] {
  const [link] = pasted.match(PAGE_LINK) ?? [];
  // A link with a token in it seats its reader, which a link to watch does not.
  if (link?.match(/(token|lobby)(=|%)/)) return [link];
  const codes = codesIn(pasted);
  if (codes.length > 0) return codes.map((code) => `/j/${code}`);
  return link ? [link] : [];
}

function codesIn(pasted: string): string[] {
  const text = pasted
    .normalize("NFKC")
    .replace(/\S*\/j\//gi, " ")
    .replace(/(?:https?:\/|\/s)\/[^\s,]*/gi, " ")
    // The halves of a code that is written with its dash belong together, whatever stands beside them.
    .replace(/\b[a-z]{4}\p{Pd}[a-z]{4}\b/giu, (pair) => readCode(pair)?.replace("-", "") ?? pair);
  const words = text.match(/[\p{Script=Latin}\d'’]+/gu) ?? [];
  // A code may be typed as one word, as two halves, or letter by letter.
  const runs = words.flatMap((_, start) =>
    [1, 2, 8].map((count) => words.slice(start, start + count).join("")),
  );
  return [...new Set([text, ...runs].flatMap((run) => readCode(run) ?? []))];
}
