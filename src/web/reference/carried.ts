// The session and tokens that every trial shares, so that one can play a whole game on this page.

import type { Creation, Session } from "../../api/types";
import { readCode } from "../../session/code";

export interface Carried {
  id: string;
  /** The latest table's code that was given or typed. */
  code?: string;
  /** Every token that a reply has given for this game. */
  tokens: { label: string; token: string }[];
  /** The one that requests use, unless they need the lobby's or an invite's. */
  token: string;
}

export interface Shared {
  carried: Carried;
  choose(changes: Partial<Carried>): void;
  learn(reply: string): void;
}

export const NO_SESSION: Carried = { id: "", tokens: [], token: "" };

/** Takes what a reply tells, in JSON or in text. A rematch has a new id and the same tokens. */
export function takeReply(before: Carried, reply: string): Carried {
  const {
    id = before.id,
    token,
    lobby,
    invites,
  } = reply.startsWith("{") ? readJson(JSON.parse(reply)) : readText(reply);
  if (!token || before.tokens.some((known) => known.token === token)) return { ...before, id };
  // Only a look-up gives a code as its token.
  if (readCode(token)) {
    const found = { label: "lobby", token };
    if (id === before.id) return { ...before, code: token, tokens: [...before.tokens, found] };
    return { id, code: token, tokens: [found], token: "" };
  }
  if (id === before.id) {
    const guests = before.tokens.filter(({ label }) => label.startsWith("guest")).length;
    const tokens = [...before.tokens, { label: `guest ${guests + 1}`, token }];
    return { ...before, tokens, token: before.token || token };
  }
  const tokens = [
    { label: "creator", token },
    ...(lobby ? [{ label: "lobby", token: lobby }] : []),
    ...invites.map((invite, index) => ({ label: `invite ${index + 1}`, token: invite })),
  ];
  return { id, code: readCode(lobby ?? "") ?? before.code, tokens, token };
}

interface Told {
  id?: string;
  token?: string;
  lobby?: string;
  invites: string[];
}

function readJson({ session, token, lobby, invites = [], id, links }: Partial<Creation & Session>): Told {
  // A game has an `id` too, and no links.
  return {
    id: session?.id ?? (links && id),
    token,
    lobby: lobby?.token,
    invites: invites.map((invite) => invite.token),
  };
}

function readText(text: string): Told {
  // Only the lines before the first blank one: a player's name can begin any later line.
  const [heading = ""] = /^(session|token): [0-9a-f]{32}/.test(text) ? text.split("\n\n") : [];
  // A link ends in its token: `#lobby=TOKEN`, or `/j/CODE`.
  const all = (name: string) =>
    [...heading.matchAll(new RegExp(`^${name}: (?:\\S+[=/])?([\\w-]+)$`, "gm"))].map(
      ([, value = ""]) => value,
    );
  return { id: all("session")[0], token: all("token")[0], lobby: all("lobby")[0], invites: all("invite") };
}
