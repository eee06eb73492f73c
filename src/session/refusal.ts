export type RefusalCode =
  | "invalid-input"
  | "unauthorized"
  | "forbidden"
  | "not-found"
  | "wrong-move"
  | "already-moved"
  | "not-started"
  | "game-over"
  | "game-not-over"
  | "wrong-round"
  | "not-your-turn"
  | "no-seat"
  | "too-few-players"
  | "out-of-date"
  | "unavailable";

/** A plain value and not an exception, so that it crosses from the Durable Object unchanged. */
export interface Refusal {
  refused: RefusalCode;
  detail: string;
  /** For `invalid-input`: the field at fault, as a JSON Pointer. */
  pointer?: string;
}

export function refuse(code: RefusalCode, detail: string): Refusal {
  return { refused: code, detail };
}

export function refuseField(pointer: string, detail: string): Refusal {
  return { refused: "invalid-input", detail, pointer };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}

export const GAME_OVER = refuse("game-over", "This game has ended. To play on, create a new session.");

export const NO_SESSION = refuse(
  "not-found",
  "There is no such session: the id is wrong, or the session was deleted or has expired. Check the id, or create a new session.",
);

export const NO_REMATCH = refuse(
  "not-found",
  "This session's rematch was deleted or has expired, and a session has only one. To play on, create a new session.",
);

export const NO_CODE = refuse(
  "not-found",
  "No table has that code: it is mistyped, or its game was deleted or has expired. A code is eight letters, such as KMPT-XRWB.",
);
