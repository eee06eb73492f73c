// Makes a session's rematch. That spans several objects, so each step must be safe to finish after a crash.

import { nextTable } from "../session/next-table";
import type { View } from "../session/public";
import { isRefusal, type Refusal } from "../session/refusal";
import { publishRematch } from "../session/rematch";
import type { Rematch, State, Table, World } from "../session/state";
import { type Directories, directoryFor } from "./directories";

/** What is asked of the next game's object. */
interface NextSession {
  createV6(table: Table): Promise<View | Refusal>;
  erase(): Promise<void>;
}

/** The session whose rematch this is. */
interface EndedSession {
  id: string;
  current(): State | Refusal;
  save(before: State, after: State): void;
  world(): World;
  sessionAt(id: string): NextSession;
  directories(): Directories;
}

export class Rematcher {
  readonly #ended: EndedSession;
  #attempt: Promise<void> | null = null;

  constructor(ended: EndedSession) {
    this.#ended = ended;
  }

  /**
   * Creates the reserved game, and then shows its id. Calls that overlap wait for the same attempt. If each made its
   * own, a slow one could create the game again after somebody had deleted it.
   */
  async finish(state: State, { isJustReserved = false } = {}): Promise<void> {
    const { rematch } = state.progress;
    if (!rematch || rematch.published) return;
    this.#attempt ??= this.#make(state, rematch, isJustReserved).finally(() => {
      this.#attempt = null;
    });
    await this.#attempt;
  }

  /** An unpublished rematch has a copy of the players' names, and nobody can reach it to delete it, unless the code leads there. */
  async eraseIfHalfMade({ table, progress: { rematch } }: State): Promise<void> {
    if (rematch && !rematch.published && !(await this.#hasCodeMovedOn(table)))
      await this.#ended.sessionAt(rematch.id).erase();
  }

  /** Once the code has moved on, the next game was made and could be reached. If it is gone, somebody deleted it. */
  async #make(state: State, rematch: Rematch, isJustReserved: boolean): Promise<void> {
    const ended = this.#ended;
    if (isJustReserved || !(await this.#hasCodeMovedOn(state.table))) await this.#create(state, rematch);
    const after = ended.current();
    if (isRefusal(after)) await ended.sessionAt(rematch.id).erase();
    else ended.save(after, publishRematch(after, rematch, ended.world()));
  }

  async #create(state: State, rematch: Rematch): Promise<void> {
    const table = nextTable(this.#ended.id, state, rematch);
    const created = isRefusal(table) ? table : await this.#ended.sessionAt(rematch.id).createV6(table);
    if (isRefusal(created)) throw new Error(`The next game is ${created.refused}`);
    const { lobby, place } = state.table;
    if (lobby?.codeHash)
      await directoryFor(this.#ended.directories(), lobby.codeHash).point(
        lobby.codeHash,
        rematch.id,
        place + 1,
      );
  }

  async #hasCodeMovedOn({ lobby }: Table): Promise<boolean> {
    if (!lobby?.codeHash) return false;
    return (
      (await directoryFor(this.#ended.directories(), lobby.codeHash).find(lobby.codeHash)) !== this.#ended.id
    );
  }
}
