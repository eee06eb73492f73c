// A session's rows. `meta` has one: the format and the table. `log` has one for each round, with the
// progress after it, and row 0 for the start. The highest row is current, so a move writes one row.

import { type Refusal, refuse } from "../session/refusal";
import {
  type Change,
  type Progress,
  type Round,
  roundsPlayed,
  type State,
  type Table,
} from "../session/state";

/** Raise this when a stored shape changes, and upgrade the older rows in `load`. */
const FORMAT = 1;

const NEWER_FORMAT = refuse(
  "unavailable",
  "A newer release of Dicecup stored this session, and this one cannot read it. Try again once the server is upgraded.",
);

export class Log {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  /** Null where there is no session. Looking writes nothing. */
  load(): State | Refusal | null {
    if (this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'meta'").toArray().length === 0) return null;
    const meta = this.#sql.exec<{ format: number; seating: string }>("SELECT * FROM meta").one();
    if (meta.format > FORMAT) return NEWER_FORMAT;
    const latest = this.#sql
      .exec<{ round: string; progress: string }>(
        "SELECT round, progress FROM log ORDER BY number DESC LIMIT 1",
      )
      .one();
    return {
      table: parse<Table>(meta.seating),
      progress: parse<Progress>(latest.progress),
      lastRound: parse<Round | null>(latest.round),
    };
  }

  create(change: Change): void {
    this.#storage.transactionSync(() => {
      this.#sql.exec("CREATE TABLE meta (format INTEGER NOT NULL, seating TEXT NOT NULL)");
      this.#sql.exec(
        "CREATE TABLE log (number INTEGER PRIMARY KEY, round TEXT NOT NULL, progress TEXT NOT NULL)",
      );
      this.#sql.exec("INSERT INTO meta VALUES (?, ?)", FORMAT, JSON.stringify(change.state.table));
      if (change.played.length === 0) this.#insert(null, change.state.progress);
      else this.#append(change);
    });
  }

  save(before: State, change: Change): void {
    const { table } = change.state;
    // One statement needs no transaction, and a move is always one statement.
    if (table === before.table && change.played.length <= 1) {
      this.#append(change);
      return;
    }
    this.#storage.transactionSync(() => {
      this.#sql.exec("UPDATE meta SET seating = ?", JSON.stringify(table));
      this.#append(change);
    });
  }

  rounds(after: number, limit: number): Round[] {
    return this.#sql
      .exec<{ round: string }>("SELECT round FROM log WHERE number > ? ORDER BY number LIMIT ?", after, limit)
      .toArray()
      .map((row) => parse<Round>(row.round));
  }

  #append({ state, played }: Change): void {
    // Only the highest row's progress is ever read, so rounds that were played in one step share it.
    for (const round of played) this.#insert(round, state.progress);
    if (played.length > 0) return;
    this.#sql.exec(
      "UPDATE log SET progress = ? WHERE number = ?",
      JSON.stringify(state.progress),
      roundsPlayed(state),
    );
  }

  #insert(round: Round | null, progress: Progress): void {
    this.#sql.exec(
      "INSERT INTO log VALUES (?, ?, ?)",
      round?.number ?? 0,
      JSON.stringify(round),
      JSON.stringify(progress),
    );
  }
}

function parse<T>(json: string): T {
  try {
    return JSON.parse(json) as T;
  } catch {
    // The parser's own message quotes the row, which would put seeds and names in the platform's log.
    throw new Error("A stored row is not valid JSON");
  }
}
