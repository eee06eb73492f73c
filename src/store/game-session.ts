// One Durable Object holds one session. No method awaits between reading the state and writing it, so
// moves cannot interleave, and the runtime holds back replies and pushes until the write is durable.

import { DurableObject } from "cloudflare:workers";
import { newSeed } from "../fairness/seed";
import { type Caller, grantOf } from "../session/access";
import { isRefusal, NO_SESSION, type Refusal, refuse } from "../session/refusal";
import { checkRematch, publishRematch, reserveRematch } from "../session/rematch";
import { PAGE_LIMIT } from "../session/rounds";
import { type Change, type Round, roundsPlayed, type State, type Table, type World } from "../session/state";
import { begin, type Command, step } from "../session/step";
import { type View, viewOf } from "../session/view";
import { type Env, sessionLifetimeMs } from "./env";
import { Log } from "./log";
import { Watchers } from "./watchers";

/** The session, and the rounds that a call asked for or caused. */
export interface Snapshot {
  view: View;
  rounds: Round[];
}

const DAY_MS = 86_400_000;

export class GameSession extends DurableObject<Env> {
  readonly #id = this.ctx.id.toString();
  readonly #log = new Log(this.ctx.storage);
  readonly #watchers = new Watchers(this.ctx);
  /** A copy of what is stored. If a write fails, the runtime discards the object and the copy with it. */
  #state: State | null = null;
  #rematching: Promise<Snapshot | Refusal> | null = null;

  /** Safe to repeat: a session that exists stays as it is. */
  create(table: Table): Snapshot | Refusal {
    if (this.#current() === NO_SESSION) {
      const change = begin(table, this.#world());
      this.#log.create(change);
      this.#state = change.state;
      void this.ctx.storage.setAlarm(change.state.progress.expiresAt);
    }
    return this.read(0, PAGE_LIMIT);
  }

  read(after = 0, limit = 0): Snapshot | Refusal {
    const state = this.#current();
    if (isRefusal(state)) return state;
    return { view: viewOf(this.#id, state), rounds: limit > 0 ? this.#log.rounds(after, limit) : [] };
  }

  seats(caller: Caller): number[] | Refusal {
    const state = this.#current();
    if (isRefusal(state)) return state;
    const grant = grantOf(state.table, caller);
    return isRefusal(grant) ? grant : grant.seats;
  }

  apply(caller: Caller, command: Command): Snapshot | Refusal {
    const before = this.#current();
    if (isRefusal(before)) return before;
    const change = step(before, caller, command, this.#world());
    if (isRefusal(change)) return change;
    const view = this.#commit(before, change);
    // A repeated move is answered with the round that it made the first time.
    const named = "round" in command ? command.round : null;
    const isRepeat = named !== null && named <= roundsPlayed(before);
    return { view, rounds: isRepeat ? [this.#playedRound(named)] : change.played };
  }

  async rematch(caller: Caller): Promise<Snapshot | Refusal> {
    const state = this.#current();
    if (isRefusal(state)) return state;
    const refusal = checkRematch(state, caller);
    if (refusal) return refusal;
    const { rematch } = state.progress;
    if (rematch?.published) return this.#sibling(rematch.id).read(0, PAGE_LIMIT);
    // Callers share one attempt. A second could arrive late and bring a deleted rematch back.
    this.#rematching ??= this.#createRematch(state).finally(() => {
      this.#rematching = null;
    });
    return this.#rematching;
  }

  async remove(caller: Caller): Promise<Refusal | null> {
    const state = this.#current();
    if (isRefusal(state)) return state;
    const grant = grantOf(state.table, caller);
    if (isRefusal(grant)) return grant;
    if (grant.role !== "creator") {
      return refuse("forbidden", "Only the creator's token deletes a session. This one can stop the game.");
    }
    await this.erase();
    // A rematch that broke off holds the same names, and nobody else knows its id.
    const { rematch } = state.progress;
    if (rematch && !rematch.published) await this.#sibling(rematch.id).erase();
    return null;
  }

  async erase(): Promise<void> {
    this.#state = null;
    this.#watchers.dismiss();
    await this.ctx.storage.deleteAll();
  }

  /** A socket cannot travel over RPC, so watchers come in through `fetch`. */
  override fetch(request: Request): Response {
    const snapshot = this.read();
    const socket = isRefusal(snapshot)
      ? snapshot
      : this.#watchers.admit(snapshot.view, new URL(request.url).origin);
    return isRefusal(socket) ? Response.json(socket) : new Response(null, { status: 101, webSocket: socket });
  }

  override webSocketMessage(socket: WebSocket): void {
    socket.close(1008, "This socket only listens. Send moves over HTTP.");
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  /** Moves put off the expiry without touching the alarm, which would cost a row. It re-arms itself here. */
  override async alarm(): Promise<void> {
    const state = this.#current();
    if (state === NO_SESSION) return;
    await this.ctx.storage.setAlarm(isRefusal(state) ? Date.now() + DAY_MS : state.progress.expiresAt);
  }

  /** Checks the expiry itself, since an alarm may be late. */
  #current(): State | Refusal {
    const state = this.#state ?? this.#log.load() ?? NO_SESSION;
    if (isRefusal(state)) return state;
    if (state.progress.expiresAt <= Date.now()) {
      void this.erase();
      return NO_SESSION;
    }
    this.#state = state;
    return state;
  }

  #commit(before: State, change: Change): View {
    const { state } = change;
    const view = viewOf(this.#id, state);
    if (state === before) return view;
    this.#log.save(before, change);
    this.#state = state;
    // The expiry comes closer only after the owner has shortened the lifetime.
    const { expiresAt, version } = state.progress;
    if (expiresAt < before.progress.expiresAt) void this.ctx.storage.setAlarm(expiresAt);
    if (version !== before.progress.version) this.#watchers.tell(view);
    return view;
  }

  /** Spans two objects, so the id is stored first: after a crash, the next call completes the same rematch. */
  async #createRematch(state: State): Promise<Snapshot | Refusal> {
    const id = state.progress.rematch?.id ?? this.env.SESSIONS.newUniqueId().toString();
    this.#commit(state, { state: reserveRematch(state, id), played: [] });
    const created = await this.#sibling(id).create(state.table);
    if (isRefusal(created)) return created;

    const after = this.#current();
    if (isRefusal(after)) {
      await this.#sibling(id).erase();
      return after;
    }
    this.#commit(after, { state: publishRematch(after, id, this.#world()), played: [] });
    return created;
  }

  #sibling(id: string): DurableObjectStub<GameSession> {
    return this.env.SESSIONS.get(this.env.SESSIONS.idFromString(id));
  }

  #playedRound(number: number): Round {
    const [round] = this.#log.rounds(number - 1, 1);
    if (!round) throw new Error(`Round ${number} is missing from the log`);
    return round;
  }

  #world(): World {
    return {
      now: Date.now(),
      lifetimeMs: sessionLifetimeMs(this.env),
      newSeed,
      playedRound: (number) => this.#playedRound(number),
    };
  }
}
