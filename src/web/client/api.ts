import type { ProblemBody } from "../../api/types";
import { API_PATH } from "../../session/paths";
import type { Failure } from "../match/outgoing";
import { abortAfter } from "../timeout";

const TIMEOUT_MS = 8000;
/** A `Retry-After` beyond this means that the day's quota is used up. */
const LONGEST_WAIT_SECONDS = 60;

export class ApiError extends Error implements Failure {
  constructor(
    readonly code: Failure["code"],
    readonly waitMs?: number,
    readonly pointer?: string,
  ) {
    super(code);
  }
}

export function get<T>(path: string, token?: string): Promise<T> {
  return exchange(path, { headers: bearer(token) });
}

export function post<T>(path: string, body: object, token?: string): Promise<T> {
  return exchange(path, { method: "POST", body: JSON.stringify(body), headers: bearer(token) });
}

export function remove(path: string, token?: string): Promise<unknown> {
  return exchange(path, { method: "DELETE", headers: bearer(token) });
}

/** For `catch`: gives `value` in place of an error with this code. */
export function on<T>(code: Failure["code"], value: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof ApiError && error.code === code) return value;
    throw error;
  };
}

function bearer(token?: string): Record<string, string> {
  // A header cannot carry every character that a damaged link can.
  return token ? { authorization: `Bearer ${encodeURIComponent(token)}` } : {};
}

async function exchange<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(API_PATH + path, { ...init, signal: abortAfter(TIMEOUT_MS) }).catch(() => {
    throw new ApiError("offline");
  });
  // A proxy's error page, or a reply that broke off, is not JSON.
  const body: unknown = await response.json().catch(() => null);
  if (response.status === 204 || (response.ok && body)) return body as T;
  const { code, errors } = (body ?? {}) as Partial<ProblemBody>;
  // A proxy that asks for a password refuses the token that takes its place in `Authorization`.
  const isOurRefusal = code === "unauthorized" || code === "forbidden";
  if ([401, 403].includes(response.status) && !isOurRefusal) throw new ApiError("blocked");
  const waitSeconds = Number(response.headers.get("retry-after")) || LONGEST_WAIT_SECONDS;
  if (code === "rate-limited") throw new ApiError(code, waitSeconds * 1000);
  // Past its daily requests, Cloudflare answers 429 in the Worker's place, with a page.
  if (response.status === 429 || (code === "unavailable" && waitSeconds > LONGEST_WAIT_SECONDS))
    throw new ApiError("quota", waitSeconds * 1000);
  throw new ApiError((response.status < 500 && code) || "unavailable", undefined, errors?.[0]?.pointer);
}
