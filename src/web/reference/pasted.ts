// Makes sense of what is pasted into a trial's fields.

import { readCode } from "../../session/code";

const WRAPPING = /^[\s\p{Cf}\p{Quotation_Mark}`]+|[\s\p{Cf}\p{Quotation_Mark}`]+$/gu;

/** Without the quotes and spaces that were copied with it. */
export function unwrapped(text: string): string {
  return text.replace(WRAPPING, "");
}

export function tokenIn(text: string): string {
  return readCode(text) ?? unwrapped(unwrapped(text).replace(/^bearer\s/i, ""));
}

/** An ETag's quotes are part of it, so they are put straight and kept. */
export function headerIn(text: string): string {
  return text.replace(/\p{Quotation_Mark}/gu, '"').trim();
}

/** Why a browser would not send these headers, or null. */
export function faultInHeaders(headers: Record<string, string>): string | null {
  for (const [name, value] of Object.entries(headers)) {
    const stray = value.match(/[^ -~]/u)?.[0];
    if (!stray) continue;
    const number = stray.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    const field = name === "Authorization" ? "The token" : name;
    return `${field} has “${stray}” (U+${number}) in it, which a header cannot carry. Copy it again.`;
  }
  return null;
}
