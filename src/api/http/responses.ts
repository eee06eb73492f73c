// Every response of the API is made here, with its CORS headers. Hono's middleware would copy each one to add them.

import type { HeaderMap, Problem } from "./problem";

export const CORS: HeaderMap = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "ETag, Location, Retry-After, Allow",
};

export function jsonResponse(json: string, status: number, headers?: HeaderMap): Response {
  // The newline keeps a shell's prompt off the last line.
  const body = `${json}\n`;
  return new Response(body, { status, headers: { ...CORS, "content-type": "application/json", ...headers } });
}

export function textResponse(text: string, status: number, headers?: HeaderMap): Response {
  // A name may look like markup, so no browser may guess at the type.
  const type = { "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff" };
  return new Response(text && `${text}\n`, { status, headers: { ...CORS, ...type, ...headers } });
}

export function csvResponse(csv: ReadableStream | null, fileName: string): Response {
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${fileName}"`,
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  };
  return new Response(csv, { headers: { ...CORS, ...headers } });
}

export function emptyResponse(status: 101 | 204, webSocket?: WebSocket): Response {
  return new Response(null, { status, webSocket, headers: CORS });
}

export function problemResponse(problem: Problem, origin: string): Response {
  const body = problem.body(origin);
  const headers = { "content-type": "application/problem+json", "cache-control": "no-store" };
  return jsonResponse(JSON.stringify(body), body.status, { ...headers, ...problem.headers });
}
