import { randomHex, sha256Hex } from "../fairness/hash";
import { readCode } from "./code";
import { type Action, whyForbidden } from "./permissions";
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
      "That token is not one of this session's. Use the `token` from the reply that created the session or gave you a seat, or the token of an invitation.",
    )
  );
}

export function checkPermission(action: Action, grant: Grant, table: Table): Refusal | null {
  const reason = whyForbidden(action, grant, table);
  return reason === null ? null : refuse("forbidden", reason);
}

/** The caller's grant, if it allows the action. */
export function authorize(action: Action, caller: Caller, table: Table): Grant | Refusal {
  const grant = grantOf(table, caller);
  return isRefusal(grant) ? grant : (checkPermission(action, grant, table) ?? grant);
}

/** The hash of the table's code, or null if it has none. */
export function codeHashOf({ hosts, grants }: Table): string | null {
  return (hosts && grants.find(({ role }) => role === "lobby")?.tokenHash) ?? null;
}

/** The people of a token. An unknown token has none. */
export function idsOf({ grants }: Table, caller: Caller | undefined): number[] {
  return grants.find(({ tokenHash }) => tokenHash === caller)?.ids ?? [];
}
