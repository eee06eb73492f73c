// Every reply is made here, so each carries the CORS headers with no middleware to copy it.

import type { Problem } from "./problem";

type HeaderMap = Record<string, string>;

export const CORS: HeaderMap = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "ETag, Location, Retry-After",
};

export function jsonReply(value: unknown, status = 200, headers?: HeaderMap): Response {
  // The newline keeps a shell's prompt off the last line.
  const body = `${JSON.stringify(value)}\n`;
  return new Response(body, { status, headers: { ...CORS, "content-type": "application/json", ...headers } });
}

export function textReply(text: string, status = 200, headers?: HeaderMap): Response {
  // A name may look like markup, so no browser may guess at the type.
  const type = { "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff" };
  return new Response(text && `${text}\n`, { status, headers: { ...CORS, ...type, ...headers } });
}

export function emptyReply(status: 204 | 304, headers?: HeaderMap): Response {
  return new Response(null, { status, headers: { ...CORS, ...headers } });
}

export function problemReply(problem: Problem, origin: string): Response {
  const body = problem.body(origin);
  const headers = { "content-type": "application/problem+json", "cache-control": "no-store" };
  return jsonReply(body, body.status, { ...headers, ...problem.headers });
}

export function preflightReply(): Response {
  return emptyReply(204, {
    "access-control-allow-methods": "GET, HEAD, POST, DELETE, OPTIONS",
    "access-control-allow-headers": "Authorization, Content-Type, If-None-Match",
    "access-control-max-age": "86400",
  });
}
