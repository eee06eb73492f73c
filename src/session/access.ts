import { randomHex, sha256Hex } from "../fairness/hash";
import { type Refusal, refuse } from "./refusal";
import type { Grant, Table } from "./state";

/** The hash of the token that came with a request, or null if none did. */
export type Caller = string | null;

export const LOBBY_ONLY_SEATS = refuse(
  "forbidden",
  "The lobby's token can only take a seat. POST it to /seats, and use the `token` in that reply.",
);

export function newToken(): string {
  return randomHex(16);
}

/** A token has 128 random bits, so a plain hash is enough, and timing a comparison of hashes tells nothing. */
export function hashToken(token: string): string {
  return sha256Hex(token);
}

export function grantOf(table: Pick<Table, "grants">, caller: Caller): Grant | Refusal {
  if (caller === null) {
    return refuse(
      "unauthorized",
      "This needs a token, in a header of exactly this form: `Authorization: Bearer <token>`.",
    );
  }
  return (
    table.grants.find((grant) => grant.tokenHash === caller) ??
    refuse(
      "unauthorized",
      "That token is not one of this session's. Use the `token` from the reply that created the session or gave you a seat, or an invite's.",
    )
  );
}
