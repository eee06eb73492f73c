import { type Fields, mistake, quote } from "./mistake";

const EXAMPLE = '{"game":"dice-duel"}';
const WINDOWS_FIX =
  'send a form in place of JSON (-d game=dice-duel), or put the JSON in a file and send --data-binary "@file.json"';

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw mistake(diagnose(text, error instanceof Error ? error.message : ""));
  }
  // If there are as many fields as colons, no key is repeated, so a move skips the slow search.
  const isFlat =
    typeof value === "object" &&
    text.split(":").length - 1 === Object.keys(value ?? {}).length &&
    !Array.isArray(value);
  if (!isFlat) refuseRepeatedKeys(text);
  return value;
}

export function parseJsonObject(text: string): Fields {
  const value = parseJson(text);
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Fields;
  const isEncodedTwice = typeof value === "string" && value.startsWith("{");
  const fix = isEncodedTwice ? "Encode it as JSON once, not twice" : `Send one such as ${EXAMPLE}`;
  throw mistake(`The body is ${quote(value)}, not an object. ${fix}.`);
}

/** The parser's message gives a position. These are the usual reasons behind it. */
function diagnose(text: string, parserMessage: string): string {
  if (/^'\w+=/.test(text)) {
    return "The form is wrapped in single quotes, which a Windows shell keeps. Use double quotes.";
  }
  if (text.startsWith("'")) {
    return `The body is wrapped in single quotes: a Windows shell keeps those and eats the double quotes. There, ${WINDOWS_FIX}.`;
  }
  if (/^\{\s*[\w\\]/.test(text)) {
    return `The JSON has a field name without double quotes. Write it as ${EXAMPLE}. If a Windows shell ate the quotes, ${WINDOWS_FIX}.`;
  }
  if (/^[[{]\s*['‘’“”]/.test(text)) {
    return `The JSON has single or curly quotes. Use straight double quotes, as in ${EXAMPLE}.`;
  }
  if (/^\[\s*\p{L}/u.test(text)) {
    return 'The list has a name without double quotes. Write it as ["Jack","Jill"], or in a form as players=Jack&players=Jill.';
  }
  const outsideStrings = text.replace(/"(?:[^"\\]|\\.)*"?/gs, "_");
  if (/,\s*[}\]]/.test(outsideStrings)) return "The JSON has a comma after its last item. Remove that comma.";
  if (outsideStrings.split(/[[{]/).length > outsideStrings.split(/[\]}]/).length) {
    return 'The JSON is cut short, or has a stray quote: a bracket or a text is never closed. Send all of it, and write a quote inside a text as \\".';
  }
  return `The body is not valid JSON (${parserMessage}). Send an object such as ${EXAMPLE}, or a form such as game=dice-duel.`;
}

/** JSON.parse would keep the last of two values and drop the first without a word. Takes valid JSON. */
function refuseRepeatedKeys(json: string): void {
  const objects: Set<string>[] = [];
  for (const [token, string, colon] of json.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!string || !colon) continue;
    const key: string = JSON.parse(string);
    const keys = objects.at(-1);
    const path = objects.length === 1 ? [key] : [];
    if (keys?.has(key)) throw mistake(`The field ${quote(key)} is given twice. Give it once.`, path);
    keys?.add(key);
  }
}
