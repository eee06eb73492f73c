// What a handler gives, and how that becomes JSON or text.

import { version as release } from "../../../package.json";
import type { Session, View } from "../../session/public";
import { withLinks } from "../../session/view";
import type { Format } from "./format";
import type { HeaderMap } from "./problem";
import { jsonResponse, textResponse } from "./responses";

/** A value that is JSON already. */
export class Serialized<Value> {
  constructor(readonly text: string) {}

  parse(): Value {
    return JSON.parse(this.text);
  }
}

export interface Answer<Json> {
  json: Json | Serialized<Json>;
  /** The same as a transcript. */
  text?(): string | Promise<string>;
  /** Where it is not the operation's usual one. */
  status?: number;
  headers?: HeaderMap;
  /** For an answer that stays the same for as long as this version of its session does. */
  version?: number;
}

export const NO_STORE: HeaderMap = { "cache-control": "no-store" };

export function sessionAnswer(view: View, origin: string, text: Answer<Session>["text"]): Answer<Session> {
  return { json: withLinks(view, origin), text, version: view.version };
}

export async function respond(
  answer: Answer<unknown>,
  usualStatus: number,
  format: Format,
): Promise<Response> {
  const { json, text, status = usualStatus, version } = answer;
  const headers = { ...answer.headers };
  if (text) headers.vary = "Accept";
  if (version !== undefined) {
    // A new release may add fields to the same version, and a browser's cache outlives a deploy.
    headers.etag = `"${version}-${format}-${release}"`;
    headers["cache-control"] = "no-cache";
  }
  if (text && format === "text") return textResponse(await text(), status, headers);
  return jsonResponse(json instanceof Serialized ? json.text : JSON.stringify(json), status, headers);
}
