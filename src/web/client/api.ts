import type { ProblemBody, ProblemCode } from "../../api/types";

export const API = "/api/v1";

const TIMEOUT_MS = 10_000;
const RESEND_AFTER_MS = [400, 1200];

export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode | "offline",
    detail = "",
  ) {
    super(detail);
  }

  /** The request may or may not have counted. */
  get isUncertain(): boolean {
    return ["offline", "unavailable", "internal"].includes(this.code);
  }
}

export function get<T>(path: string, token?: string): Promise<T> {
  return exchange(path, { headers: bearer(token) });
}

export function post<T>(path: string, body: object, token?: string): Promise<T> {
  return exchange(path, { method: "POST", body: JSON.stringify(body), headers: bearer(token) });
}

/** For a request that counts at most once: sends it again while its outcome is unknown. */
export async function insist<T>(request: () => Promise<T>): Promise<T> {
  for (const delay of RESEND_AFTER_MS) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && error.isUncertain && navigator.onLine)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return request();
}

function bearer(token?: string): Record<string, string> {
  return token ? { authorization: `Bearer ${token}` } : {};
}

async function exchange<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(API + path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new ApiError("offline");
  });
  // A proxy's error page, or a reply that broke off, is not JSON.
  const body: unknown = await response.json().catch(() => null);
  if (response.ok && body) return body as T;
  const problem = body as Partial<ProblemBody> | null;
  throw new ApiError(problem?.code ?? "unavailable", problem?.detail);
}
