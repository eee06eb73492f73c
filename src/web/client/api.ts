import type { ProblemBody } from "../../api/types";
import { API_PATH } from "../../session/paths";
import { type Failure, isUncertain } from "../match/requests";

const TIMEOUT_MS = 8000;
const RESEND_AFTER_MS = [400, 1200];
/** A `Retry-After` beyond this means that the day's quota is used up. */
const LONGEST_WAIT_SECONDS = 60;

export class ApiError extends Error implements Failure {
  constructor(
    readonly code: Failure["code"],
    readonly detail?: string,
  ) {
    super(detail ?? code);
  }
}

export function get<T>(path: string, token?: string): Promise<T> {
  return exchange(path, { headers: bearer(token) });
}

export function post<T>(path: string, body: object, token?: string): Promise<T> {
  return exchange(path, { method: "POST", body: JSON.stringify(body), headers: bearer(token) });
}

/** For a request that is safe to repeat: sends it again while its outcome is unknown. */
export async function withRetries<T>(request: () => Promise<T>): Promise<T> {
  for (const delay of RESEND_AFTER_MS) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && isUncertain(error) && navigator.onLine)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return request();
}

export function fetchJson<T>(path: string, token?: string): Promise<T> {
  return withRetries(() => get<T>(path, token));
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
  const response = await fetch(API_PATH + path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => {
      throw new ApiError("offline");
    },
  );
  // A proxy's error page, or a reply that broke off, is not JSON.
  const body: unknown = await response.json().catch(() => null);
  if (response.ok && body) return body as T;
  const { code, detail } = (body ?? {}) as Partial<ProblemBody>;
  // Past its daily requests, Cloudflare answers in the Worker's place, with a page.
  if (response.status === 429) throw new ApiError(code === "rate-limited" ? code : "quota");
  if (response.status < 500) throw new ApiError(code ?? "unavailable", detail);
  const isClosedForToday =
    code === "unavailable" && Number(response.headers.get("retry-after")) > LONGEST_WAIT_SECONDS;
  throw new ApiError(isClosedForToday ? "quota" : "unavailable");
}
