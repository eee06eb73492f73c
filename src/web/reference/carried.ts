// The session and tokens that every trial shares, so that one can play a whole game on this page.

import type { Creation, Session } from "../../api/types";
import { readCode } from "../../session/code";

export interface Carried {
  id: string;
  /** The latest table's code that was given or typed. */
  code?: string;
  /** Every token that a reply has given for this game. */
  tokens: { label: string; token: string }[];
  /** The one that requests use, unless they need the code. */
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
  const told = reply.startsWith("{") ? readJson(JSON.parse(reply)) : readText(reply);
  const { id = before.id, token, code } = told;
  if (!token || before.tokens.some((known) => known.token === token)) return { ...before, id };
  // Only a look-up gives a code as its token.
  if (readCode(token)) return { ...(id === before.id ? before : NO_SESSION), id, code: token };
  if (id === before.id) {
    const guests = before.tokens.filter(({ label }) => label.startsWith("guest")).length;
    const tokens = [...before.tokens, { label: `guest ${guests + 1}`, token }];
    return { ...before, tokens, token: before.token || token };
  }
  return { id, code: code ?? before.code, tokens: [{ label: "creator", token }], token };
}

interface Told {
  id?: string;
  token?: string;
  code?: string;
}

function readJson({ session, token, lobby, id, links }: Partial<Creation & Session>): Told {
  // A game has an `id` too, and no links.
  return { id: session?.id ?? (links && id), token, code: lobby?.code };
}

function readText(text: string): Told {
  // Only the lines before the first blank one: a player's name can begin any later line.
  const [heading = ""] = /^(session|token): [0-9a-f]{32}/.test(text) ? text.split("\n\n") : [];
  const field = (name: string) => heading.match(new RegExp(`^${name}: (.+)$`, "m"))?.[1];
  return { id: field("session"), token: field("token"), code: field("code") };
}
