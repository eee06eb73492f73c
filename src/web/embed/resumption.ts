// The way back to an embed's game, after a reload, Back, or a move of the element.

import { load, remove, save } from "../client/storage";
import type { SavedAccess } from "../match/access";
import { KEPT_BY_ELEMENT, LOOKS } from "./attributes";
import { noteResumption } from "./frame";

/** The frame's own history comes first, since it is of this very frame and newer than its address. */
export function loadResumption(): SavedAccess | null {
  const key = storageKey();
  const linked = fromFragment(location.hash.slice(1));
  if (typeof history.state?.resumption === "string") return fromFragment(history.state.resumption);
  return linked ?? fromFragment((key && load<string>(key, "sessionStorage")) ?? "");
}

/** Null forgets the game. Gives whether it will outlast a reload of the site, which a frame's history does not. */
export function saveResumption(access: SavedAccess | null): boolean {
  const fragment = access ? toFragment(access) : "";
  history.replaceState({ resumption: fragment }, "");
  noteResumption(fragment);
  const key = storageKey();
  if (!key) return new URLSearchParams(location.search).has(KEPT_BY_ELEMENT);
  if (fragment) save(key, fragment, "sessionStorage");
  else remove(key, "sessionStorage");
  return load(key, "sessionStorage") === fragment;
}

let ownKey: string | null | undefined;

/** Worked out once, since the site may add and remove other frames later. */
function storageKey(): string | null {
  if (ownKey !== undefined) return ownKey;
  const position = positionInSite();
  const site = location.ancestorOrigins?.[0] ?? document.referrer;
  const options = [...new URLSearchParams(location.search)].filter(([name]) => !LOOKS.includes(name));
  ownKey = position === null ? null : `embed:${JSON.stringify([site, position, location.pathname, options])}`;
  return ownKey;
}

/** Null in a shadow tree, as the element's frame is: there it cannot be told from another like it. */
function positionInSite(): string | number | null {
  if (parent === window) return "";
  if (window.name) return window.name;
  for (let index = 0; index < parent.length; index++) if (parent[index] === window) return index;
  return null;
}

function toFragment({ id, token, playerId, lobbyToken }: SavedAccess): string {
  const fields = Object.entries({ resume: id, token, player: playerId?.toString(), lobby: lobbyToken });
  return new URLSearchParams(
    fields.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  ).toString();
}

function fromFragment(fragment: string): SavedAccess | null {
  const field = (name: string) => new URLSearchParams(fragment).get(name) ?? undefined;
  const id = field("resume");
  return id
    ? {
        id,
        token: field("token"),
        playerId: Number(field("player")) || undefined,
        lobbyToken: field("lobby"),
      }
    : null;
}
