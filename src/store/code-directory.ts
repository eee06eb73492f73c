// Leads from a code to the newest game of its series. A few of these Durable Objects share all the codes.
//
// Moves put off a session's expiry without telling the directory. So each entry has a time at which its
// session might have expired, and the alarm then asks the session, and drops the entry or waits again.

import { DurableObject } from "cloudflare:workers";
import type { View } from "../session/public";
import { isRefusal, type Refusal } from "../session/refusal";
import { untilDone } from "./alarm-retries";
import type { SessionEnv } from "./game-session";
import { sessionLifetimeMs } from "./lifetime";
import { logError } from "./owner-log";

/** Far below the calls that one alarm may make. The next alarm takes the rest at once. */
const CHECKS_PER_ALARM = 40;
const RETRY_MS = 3_600_000;

export class CodeDirectory extends DurableObject<SessionEnv> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: SessionEnv) {
    super(ctx, env);
    this.#sql.exec(`
      CREATE TABLE IF NOT EXISTS codes (
        hash TEXT PRIMARY KEY, session TEXT NOT NULL, place INTEGER NOT NULL, check_at INTEGER NOT NULL
      ) WITHOUT ROWID;
      CREATE INDEX IF NOT EXISTS codes_by_check ON codes (check_at)`);
  }

  find(hash: string): string | null {
    const [entry] = this.#sql
      .exec<{ session: string }>("SELECT session FROM codes WHERE hash = ?", hash)
      .toArray();
    return entry?.session ?? null;
  }

  /**
   * Points the code at the game in that place of its series, and tells whether it now leads there. It only
   * moves on to a higher place, so a late call cannot turn it back, nor a new series take it. Safe to repeat.
   */
  point(hash: string, session: string, place: number): boolean {
    const checkAt = Date.now() + sessionLifetimeMs(this.env);
    this.#sql.exec(
      `INSERT INTO codes VALUES (?, ?, ?, ?) ON CONFLICT (hash)
       DO UPDATE SET session = excluded.session, place = excluded.place WHERE excluded.place > place`,
      hash,
      session,
      place,
      checkAt,
    );
    // Setting the alarm costs a row, and it is usually set for an earlier entry already.
    if (this.#nextCheck() === checkAt) void this.ctx.storage.setAlarm(checkAt);
    return this.find(hash) === session;
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return untilDone(this.ctx.storage, info, () => this.#checkDue());
  }

  async #checkDue(): Promise<void> {
    const query = "SELECT hash, session FROM codes WHERE check_at <= ? ORDER BY check_at LIMIT ?";
    const due = this.#sql
      .exec<{ hash: string; session: string }>(query, Date.now(), CHECKS_PER_ALARM)
      .toArray();
    for (const { hash, session } of due) {
      const checkAt = await this.#whenToCheck(session);
      // The delete matches the session too, since a rematch may have moved the code on during the await.
      if (checkAt === null) this.#sql.exec("DELETE FROM codes WHERE hash = ? AND session = ?", hash, session);
      else this.#sql.exec("UPDATE codes SET check_at = ? WHERE hash = ?", checkAt, hash);
    }
    const next = this.#nextCheck();
    if (next !== null) await this.ctx.storage.setAlarm(next);
  }

  protected async readSession(id: string): Promise<View | Refusal> {
    return this.env.SESSIONS.get(this.env.SESSIONS.idFromString(id)).readV6();
  }

  /** Null once the session is gone. One that cannot be read keeps its code, and holds up no other entry. */
  async #whenToCheck(id: string): Promise<number | null> {
    try {
      const view = await this.readSession(id);
      if (!isRefusal(view)) return Date.parse(view.expiresAt);
      if (view.refused === "not-found") return null;
    } catch (error) {
      logError("session-unreachable", error);
    }
    return Date.now() + RETRY_MS;
  }

  #nextCheck(): number | null {
    return this.#sql.exec<{ time: number | null }>("SELECT min(check_at) AS time FROM codes").one().time;
  }
}
