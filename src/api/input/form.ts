import { parseJson } from "./json";
import { type Fields, mistake, quote } from "./mistake";

/** `["Jack","Jill"]`, or what a shell left of it, must not become one odd name. `[bot]` is a name. */
const MEANT_AS_JSON = /^[[{](\s*["'{\]}]|.*[,:].*[\]}]$)/s;
/** `{2,5}` is a way to write dice. */
const NUMBERS_IN_BRACES = /^\{\s*\d[\d\s,;]*\}$/;

/** Stricter than URLSearchParams, which turns a bad escape into U+FFFD and a stray word into a field. */
export function parseForm(text: string): Fields {
  const pairs = text.split("&").filter((pair) => pair !== "");
  return gather(pairs.map(parsePair));
}

/** A name that comes again makes a list. */
export function gather(pairs: Iterable<[string, unknown]>): Fields {
  const values = new Map<string, unknown[]>();
  for (const [name, value] of pairs) {
    const list = values.get(name) ?? [];
    list.push(value);
    values.set(name, list);
  }
  return Object.fromEntries([...values].map(([name, list]) => [name, list.length === 1 ? list[0] : list]));
}

function parsePair(pair: string): [string, unknown] {
  const split = pair.indexOf("=");
  if (split < 0) {
    throw mistake(`The form has ${quote(pair)} where name=value belongs. Inside a value, write & as %26.`);
  }
  // jQuery and PHP write a list as players[]=Jack.
  const name = decode(pair.slice(0, split), []).trim().replace(/\[\]$/, "");
  const value = pair.slice(split + 1);
  if (/[\r\n]/.test(value)) {
    throw mistake(`The form has a line break after ${quote(name)}. Put & between fields, on one line.`, [
      name,
    ]);
  }
  const text = decode(value, [name]);
  const trimmed = text.trim();
  const isJson = MEANT_AS_JSON.test(trimmed) && !NUMBERS_IN_BRACES.test(trimmed);
  return [name, isJson ? parseJson(trimmed) : text];
}

function decode(text: string, path: string[]): string {
  try {
    return decodeURIComponent(text.replaceAll("+", " "));
  } catch {
    throw mistake(
      `${quote(text)} is not valid text: its % escapes must spell UTF-8. Write a percent sign as %25, or use curl's --data-urlencode.`,
      path,
    );
  }
}
