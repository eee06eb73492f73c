// Makes a session's rematch. That spans several objects, so each step must be safe to finish after a crash.

import { codeHashOf } from "../session/access";
import type { View } from "../session/public";
import { isRefusal, NO_REMATCH, type Refusal } from "../session/refusal";
import { publishRematch, type RematchPlan, reserveRematch } from "../session/rematch";
import type { State, Table, World } from "../session/state";
import { type Directories, directoryFor } from "./directories";

/** What is asked of the next game's object. */
interface NextSession {
  createV3(table: Table): Promise<View | Refusal>;
  readV3(): Promise<View | Refusal>;
  erase(): Promise<void>;
}

/** The session whose rematch this is. */
interface EndedSession {
  current(): State | Refusal;
  save(before: State, after: State): void;
  world(): World;
  newId(): string;
  sessionAt(id: string): NextSession;
  directories(): Directories;
}

export class Rematcher {
  readonly #ended: EndedSession;
  #attempt: Promise<View | Refusal> | null = null;

  constructor(ended: EndedSession) {
    this.#ended = ended;
  }

  /** Every call gives the same session. */
  async rematch(state: State, plan: RematchPlan): Promise<View | Refusal> {
    const { rematch } = state.progress;
    const next = await (rematch?.published
      ? this.#ended.sessionAt(rematch.id).readV3()
      : this.#createOnce(state, plan));
    if (rematch?.published && isRefusal(next) && next.refused === "not-found") return NO_REMATCH;
    // An RPC result carries a disposer. Passed on as it is, it would become a stub that the Worker must dispose of.
    return structuredClone(next);
  }

  /** An unpublished rematch has a copy of the players' names, and nobody can reach it to delete it, unless the code leads there. */
  async eraseIfHalfMade({ table, progress: { rematch } }: State): Promise<void> {
    if (!rematch || rematch.published) return;
    const code = codeHashOf(table);
    if (code && (await directoryFor(this.#ended.directories(), code).find(code)) === rematch.id) return;
    await this.#ended.sessionAt(rematch.id).erase();
  }

  /** Callers share one attempt. A second could arrive late and bring a deleted rematch back. */
  #createOnce(state: State, plan: RematchPlan): Promise<View | Refusal> {
    this.#attempt ??= this.#create(state, plan).finally(() => {
      this.#attempt = null;
    });
    return this.#attempt;
  }

  /**
   * The id and the choices are stored first, so that after a crash the next call completes the same rematch.
   * The code moves on once the new game exists, and before anybody is told of it.
   */
  async #create(state: State, { choices, table }: RematchPlan): Promise<View | Refusal> {
    const ended = this.#ended;
    const id = state.progress.rematch?.id ?? ended.newId();
    ended.save(state, reserveRematch(state, id, choices));
    const created = await ended.sessionAt(id).createV3(table);
    if (isRefusal(created)) return created;
    const code = codeHashOf(table);
    if (code) await directoryFor(ended.directories(), code).point(code, id, table.place);

    const after = ended.current();
    if (isRefusal(after)) {
      await ended.sessionAt(id).erase();
      return after;
    }
    ended.save(after, publishRematch(after, id, ended.world()));
    return created;
  }
}
