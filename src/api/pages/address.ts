// What a page's path names, even after a chat has damaged the link.

import { type AnyGame, GAMES } from "../../games/registry";

/** A `#` or `?` that was escaped, once or more. A token may follow it. */
const ESCAPED_ENDING = /%(?:25)*(?:23|3f).*/i;
/** Up to the last letter or digit: what follows belongs to the sentence round the link. */
const BEFORE_PUNCTUATION = /^.*[\p{L}\p{N}]/su;

export function gameAt(pathname: string): AnyGame | undefined {
  const id = nameUnder("play", pathname) ?? nameUnder("embed", pathname);
  return GAMES.find((game) => game.id === id);
}

export function sessionIdAt(pathname: string): string | undefined {
  return nameUnder("s", pathname);
}

/** The code as it was typed, which may have spaces in it. */
export function codeAt(pathname: string): string | undefined {
  return nameUnder("j", pathname);
}

function nameUnder(folder: string, pathname: string): string | undefined {
  const start = `/${folder}/`;
  if (!pathname.startsWith(start)) return undefined;
  try {
    const name = decodeURIComponent(pathname.slice(start.length).replace(ESCAPED_ENDING, ""));
    return name.match(BEFORE_PUNCTUATION)?.[0];
  } catch {
    return undefined;
  }
}
