import { randomHex, sha256Hex } from "../fairness/hash";
import { readCode } from "./code";
import { type Action, ONLY_CREATOR_DELETES, type TableFacts, whyForbidden } from "./permissions";
import { isRefusal, type Refusal, refuse } from "./refusal";
import type { Grant, Table } from "./state";

/** The hash of the token that came with a request, or null if none did. */
export type Caller = string | null;

export function newToken(): string {
  return randomHex(16);
}

/**
 * A seat's token has 128 random bits, so a plain hash is enough, and timing a comparison of hashes tells nothing.
 * A lobby's token may be a code, which has the same hash however it was typed.
 */
export function hashToken(token: string): string {
  return sha256Hex(readCode(token) ?? token);
}

export function grantOf(table: Pick<Table, "grants">, caller: Caller): Grant | Refusal {
  if (caller === null) {
    return refuse(
      "unauthorized",
      "This request needs a token, in a header of exactly this form: `Authorization: Bearer <token>`.",
    );
  }
  return (
    table.grants.find((grant) => grant.tokenHash === caller) ??
    refuse(
      "unauthorized",
      "That token is not one of this session's. Use the `token` from the reply that created the session or gave you a seat.",
    )
  );
}

export function checkPermission(action: Action, grant: Grant, table: TableFacts): Refusal | null {
  const reason = whyForbidden(action, grant, table);
  return reason === null ? null : refuse("forbidden", reason);
}

/** It needs only the table, so that a session whose other rows are damaged can still be deleted. */
export function checkMayDelete(table: Table, caller: Caller): Refusal | null {
  const grant = grantOf(table, caller);
  if (isRefusal(grant)) return grant;
  return grant.role === "creator" ? null : refuse("forbidden", ONLY_CREATOR_DELETES);
}

/** The people of a token. An unknown token has none. */
export function idsOf({ grants }: Table, caller: Caller | undefined): number[] {
  return grants.find(({ tokenHash }) => tokenHash === caller)?.ids ?? [];
}
