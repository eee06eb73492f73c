import * as z from "zod";
import { urlSchema } from "../../session/public";
import type { Refusal } from "../../session/refusal";

export type HeaderMap = Record<string, string>;

/** Every error code. The reference page and the OpenAPI document are both written from this list. */
export const PROBLEMS = {
  "invalid-input": {
    status: 400,
    title: "Invalid input",
    meaning:
      "The server could not understand the body or the query. `errors` lists the fields that are wrong.",
  },
  unauthorized: {
    status: 401,
    title: "Token needed",
    meaning: "No token was sent, or it is not one of this session's. Send `Authorization: Bearer <token>`.",
  },
  forbidden: {
    status: 403,
    title: "Not allowed",
    meaning:
      "The token belongs to this session, but it does not hold that seat or is not allowed to do that.",
  },
  "not-found": {
    status: 404,
    title: "Not found",
    meaning: "The path or the game is unknown, or the session or the code is unknown, deleted or expired.",
  },
  "method-not-allowed": {
    status: 405,
    title: "Method not allowed",
    meaning: "The path exists, but not with this method. `Allow` lists the methods that it accepts.",
  },
  "wrong-move": {
    status: 409,
    title: "Wrong move",
    meaning:
      "You sent a roll to a game of guesses, or a guess to a game of rolls. The session's `next.move` names the right move.",
  },
  "already-moved": {
    status: 409,
    title: "Already moved",
    meaning:
      "The seat already made a different move in that round, or a stand-in moved for it. The earlier move counts.",
  },
  "not-started": {
    status: 409,
    title: "Not started",
    meaning: "The lobby has not started.",
  },
  "game-over": {
    status: 409,
    title: "Game over",
    meaning: "The game has ended. If it has a `rematchId`, send the request to that game.",
  },
  "game-not-over": {
    status: 409,
    title: "Game not over",
    meaning: "A rematch needs an ended game. Finish or stop this one first.",
  },
  "wrong-round": {
    status: 409,
    title: "Wrong round",
    meaning: "The move names a round that has not begun. The session's `next.round` is the current one.",
  },
  "not-your-turn": {
    status: 409,
    title: "Not your turn",
    meaning: "Another seat rolls first. The session's `next.waitingFor` says which.",
  },
  "no-seat": {
    status: 409,
    title: "No seat",
    meaning:
      "The game has started, so nobody else can take a seat. Send `wait` to join the bench, unless the table already has 60 people.",
  },
  "too-few-players": {
    status: 409,
    title: "Too few players",
    meaning: "A lobby needs two people before it can start.",
  },
  "out-of-date": {
    status: 409,
    title: "Out of date",
    meaning: "The person was renamed after the `version` that your rename names. The other name stays.",
  },
  "too-large": { status: 413, title: "Body too large", meaning: "The body is over 16 KiB." },
  "upgrade-required": {
    status: 426,
    title: "WebSocket needed",
    meaning: "This path takes a WebSocket. Without one, poll the session.",
  },
  "rate-limited": {
    status: 429,
    title: "Too many requests",
    meaning:
      "Your address has sent too many requests or created too many sessions. Wait for `Retry-After` seconds.",
  },
  internal: {
    status: 500,
    title: "Internal error",
    meaning: "The server failed. The outcome is unknown: send the same move again, with its `round`.",
  },
  "not-implemented": {
    status: 501,
    title: "Not implemented",
    meaning: "You asked for oEmbed in a format other than JSON.",
  },
  unavailable: {
    status: 503,
    title: "Unavailable",
    meaning:
      "The session is unreachable or damaged, or the server's daily quota is used up. The outcome is unknown: wait for `Retry-After` seconds and send the same move again, with its `round`.",
  },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

const fieldErrorSchema = z.object({ pointer: z.string(), detail: z.string() });

export const problemSchema = z.object({
  type: urlSchema.describe("The address of a description of the code."),
  title: z.string(),
  status: z.int(),
  detail: z.string().describe("What went wrong and how to fix it, written for a person."),
  code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
  errors: z
    .array(fieldErrorSchema)
    .optional()
    .describe(
      "For `invalid-input`, this lists up to ten wrong fields. Each `pointer` is a JSON Pointer, and an empty one means the whole body.",
    ),
});

export type FieldError = z.infer<typeof fieldErrorSchema>;
export type ProblemBody = z.infer<typeof problemSchema>;

export const HEADERS_BY_CODE: Partial<Record<ProblemCode, HeaderMap>> = {
  unauthorized: { "www-authenticate": 'Bearer realm="dicecup"' },
  "rate-limited": { "retry-after": "60" },
  unavailable: { "retry-after": "2" },
};

/**
 * Errors quote input. This hides a token that was sent in the wrong place, and spells out what could drive
 * a terminal or break a JSON reader.
 */
function harmless(text: string): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // Random hex has both digits and letters, which a long name or number has not.
  const hide = (hex: string) => (/\d/.test(hex) && /\D/.test(hex) ? "(hidden)" : hex);
  return text.replace(/[0-9a-f]{32,}/gi, hide).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, spell);
}

/** An RFC 9457 error. Throw one anywhere under a route, and it becomes the reply. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly headers: HeaderMap;
  readonly #errors: FieldError[] | undefined;

  constructor(code: ProblemCode, detail: string, extra: { errors?: FieldError[]; headers?: HeaderMap } = {}) {
    super(harmless(detail));
    this.code = code;
    this.headers = { ...HEADERS_BY_CODE[code], ...extra.headers };
    this.#errors = extra.errors;
  }

  static invalid(errors: FieldError[]): Problem {
    const shown = errors.map(({ pointer, detail }) => ({
      pointer: harmless(pointer),
      detail: harmless(detail),
    }));
    return new Problem("invalid-input", shown.map((error) => error.detail).join(" "), { errors: shown });
  }

  static from({ refused, detail, pointer = "" }: Refusal): Problem {
    return refused === "invalid-input"
      ? Problem.invalid([{ pointer, detail }])
      : new Problem(refused, detail);
  }

  body(origin: string): ProblemBody {
    const { status, title } = PROBLEMS[this.code];
    const { code, message: detail } = this;
    return { type: `${origin}/docs#${code}`, title, status, detail, code, errors: this.#errors };
  }
}
