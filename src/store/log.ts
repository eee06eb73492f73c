// A session's rows. `meta` has one: the format and the table. `log` has one for each round, with the
// progress after it, and row 0 for the start. The highest row is current, so a move writes one row.
//
// `meta.format` labels the table and the current progress, which a write brings up to date together.
// A round is never written again, so each carries a label of its own.

import { type Refusal, refuse } from "../session/refusal";
import {
  type Change,
  type PlayedRound,
  type Progress,
  roundsPlayed,
  type State,
  type Table,
} from "../session/state";
import { FORMAT, upgrade } from "./formats";

const NEWER_FORMAT = refuse(
  "unavailable",
  "A newer release of Dicecup stored this session, and this one cannot read it. Try again once the server is upgraded.",
);

/** The stored rows are not a valid session. The message never quotes them, since they hold seeds and names. */
export class DamageError extends Error {
  override readonly name = "DamageError";
}

export class Log {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;
  #storedFormat = FORMAT;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  /** Null where there is no session. Looking writes nothing. */
  load(): State | Refusal | null {
    const tables = this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name IN ('meta', 'log')").toArray();
    if (tables.length === 0) return null;
    const table = this.loadTable();
    if (!table) return NEWER_FORMAT;
    const [latest] = this.#select<{ round: string; progress: string }>(
      "SELECT round, progress FROM log ORDER BY number DESC LIMIT 1",
    );
    return decode("The last row", () => {
      const progress = upgrade<Progress>("progress", JSON.parse(latest?.progress ?? ""), this.#storedFormat);
      if (!Number.isFinite(progress.expiresAt)) throw new TypeError();
      return {
        table,
        progress,
        lastRound: latest?.round === "null" ? null : parseRound(latest?.round ?? ""),
      };
    });
  }

  /** Null for a format newer than ours. */
  loadTable(): Table | null {
    const [meta] = this.#select<{ format: number; seating: string }>("SELECT format, seating FROM meta");
    if (meta && meta.format > FORMAT) return null;
    this.#storedFormat = meta?.format ?? FORMAT;
    return decode("The table", () => {
      const table = upgrade<Table>("table", JSON.parse(meta?.seating ?? ""), this.#storedFormat);
      if (!Array.isArray(table.players) || !Array.isArray(table.grants)) throw new TypeError();
      return table;
    });
  }

  create(change: Change): void {
    this.#storage.transactionSync(() => {
      this.#sql.exec("CREATE TABLE meta (format INTEGER NOT NULL, seating TEXT NOT NULL)");
      this.#sql.exec(
        "CREATE TABLE log (number INTEGER PRIMARY KEY, round TEXT NOT NULL, progress TEXT NOT NULL)",
      );
      this.#sql.exec("INSERT INTO meta VALUES (?, ?)", FORMAT, JSON.stringify(change.state.table));
      if (change.played.length === 0) this.#insert(null, JSON.stringify(change.state.progress));
      else this.#append(change);
    });
    this.#storedFormat = FORMAT;
  }

  save(before: State, change: Change): void {
    const { table } = change.state;
    // One statement needs no transaction, and a move is one statement.
    if (table === before.table && change.played.length <= 1 && this.#storedFormat === FORMAT) {
      this.#append(change);
      return;
    }
    this.#storage.transactionSync(() => {
      this.#sql.exec("UPDATE meta SET format = ?, seating = ?", FORMAT, JSON.stringify(table));
      this.#append(change);
    });
    this.#storedFormat = FORMAT;
  }

  rounds(after: number, limit: number): PlayedRound[] {
    const query = "SELECT round FROM log WHERE number > ? ORDER BY number LIMIT ?";
    return this.#select<{ round: string }>(query, after, limit).map((row) =>
      decode("A round", () => parseRound(row.round)),
    );
  }

  #select<Row extends Record<string, SqlStorageValue>>(query: string, ...values: number[]): Row[] {
    try {
      return this.#sql.exec<Row>(query, ...values).toArray();
    } catch (error) {
      // Any other failure comes from the platform and may be temporary, so it is not damage.
      throw /no such|SQLITE_CORRUPT/.test(String(error)) ? new DamageError("A table cannot be read") : error;
    }
  }

  #append({ state, played }: Change): void {
    const progress = JSON.stringify(state.progress);
    // Only the highest row's progress is ever read, so rounds that were played in one step share it.
    for (const round of played) this.#insert(round, progress);
    if (played.length === 0)
      this.#sql.exec("UPDATE log SET progress = ? WHERE number = ?", progress, roundsPlayed(state));
  }

  #insert(round: PlayedRound | null, progress: string): void {
    const labelled = round && { format: FORMAT, ...round };
    this.#sql.exec(
      "INSERT INTO log VALUES (?, ?, ?)",
      round?.number ?? 0,
      JSON.stringify(labelled),
      progress,
    );
  }
}

/** Format 1 wrote no label. */
function parseRound(json: string): PlayedRound {
  const { format = 1, ...round } = JSON.parse(json);
  return upgrade("round", round, format);
}

function decode<T>(what: string, read: () => T): T {
  try {
    return read();
  } catch {
    throw new DamageError(`${what} is damaged`);
  }
}
