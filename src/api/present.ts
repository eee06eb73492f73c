// Chooses between JSON and text, and adds the headers that let a client cache either.

import { type View, withLinks } from "../session/view";
import { type Format, formatAccepted } from "./format";
import type { Call } from "./operation";
import { emptyReply, jsonReply, textReply } from "./reply";

export type FormatCall = Call<unknown, { format?: Format }>;

interface Forms {
  json(): unknown;
  text(): string;
}

export function present(
  call: FormatCall,
  forms: Forms,
  status: number,
  headers: Record<string, string>,
): Response {
  const all = { vary: "Accept", ...headers };
  return formatOf(call) === "text"
    ? textReply(forms.text(), status, all)
    : jsonReply(forms.json(), status, all);
}

/** For a reply that stays the same for as long as the session's version does. */
export function presentVersion(call: FormatCall, view: View, forms: Forms): Response {
  const etag = `"${view.version}-${formatOf(call)}"`;
  const headers = { etag, "cache-control": "no-cache" };
  if (call.request.method !== "POST" && matches(call.request.headers.get("if-none-match"), etag)) {
    return emptyReply(304, { vary: "Accept", ...headers });
  }
  return present(call, forms, 200, headers);
}

export function presentSession(call: FormatCall, view: View, text: () => string): Response {
  return presentVersion(call, view, { json: () => withLinks(view, call.origin), text });
}

function formatOf({ query, request }: FormatCall): Format {
  return query.format ?? formatAccepted(request.headers.get("accept"));
}

/** A weak match will do: Cloudflare weakens the tag of a reply that it compresses. */
function matches(ifNoneMatch: string | null, etag: string): boolean {
  return ifNoneMatch?.split(",").some((tag) => ["*", etag, `W/${etag}`].includes(tag.trim())) ?? false;
}
