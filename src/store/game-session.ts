// One Durable Object holds one session. No method awaits between reading the state and writing it, so
// moves cannot interleave, and the runtime holds back replies and pushes until the write is durable.
//
// During a deploy, a Worker can call an object of another release. So a method whose arguments or result
// change gets a new name: a call to a missing method fails having changed nothing.

import { DurableObject } from "cloudflare:workers";
import { newSeed } from "../fairness/seed";
import { type Caller, checkMayDelete, grantOf, idsOf } from "../session/access";
import { seatsOf } from "../session/people";
import type { Identity } from "../session/permissions";
import type { Round, View } from "../session/public";
import { isRefusal, NO_REMATCH, NO_SESSION, type Refusal, refuse } from "../session/refusal";
import { reserveRematch } from "../session/rematch";
import {
  type Change,
  type Choices,
  type PlayedRound,
  roundsPlayed,
  type State,
  type Table,
  type World,
} from "../session/state";
import { begin, type Command, isDueToStart, startOverdue, step } from "../session/step";
import { type SessionJson, sessionJson, viewOf, viewOfRound } from "../session/view";
import { untilDone } from "./alarm-retries";
import type { Directories } from "./directories";
import { sessionLifetimeMs } from "./lifetime";
import { DamageError, Log } from "./log";
import { logError, logLifeEvents } from "./owner-log";
import { Rematcher } from "./rematcher";
import { sheetLength, sheetStream } from "./sheet-stream";
import { SOCKET_MARK } from "./socket-mark";
import { Watchers } from "./watchers";

/** The bindings that a session uses. */
export interface SessionEnv {
  SESSIONS: DurableObjectNamespace<GameSession>;
  CODES: Directories;
  SESSION_TTL_SECONDS: string | number;
}

export interface Applied {
  /** The Session as JSON, which crosses to the Worker much faster than the object would. */
  json: string;
  version: number;
  isChanged: boolean;
  /** The round that was current when the command came. */
  round: number;
  /** The seat that moved. */
  seat?: number;
  /** After a `take-seat`, the people of the token that took it. */
  ids?: number[];
}

export interface Page {
  view: View;
  rounds: Round[];
}

export interface Sheet {
  game: View["game"];
  length: number;
  csv: ReadableStream<Uint8Array>;
}

const DAY_MS = 86_400_000;
const ERASE_AGAIN_MS = 2000;

const DAMAGED = refuse(
  "unavailable",
  "What is stored of this session is damaged, and cannot be read. Its creator can delete it, or it will expire.",
);

export class GameSession extends DurableObject<SessionEnv> {
  readonly #id = this.ctx.id.toString();
  readonly #log = new Log(this.ctx.storage);
  readonly #watchers = new Watchers(this.ctx);
  readonly #rematcher: Rematcher = new Rematcher({
    id: this.#id,
    current: () => this.#current(),
    save: (before, state) => this.#commit(before, { state, played: [] }),
    world: () => this.#world(),
    sessionAt: (id) => this.#sessionAt(id),
    directories: () => this.env.CODES,
  });
  /** A copy of what is stored. If a write fails, the runtime discards the object and the copy with it. */
  #state: State | null = null;

  /** Safe to repeat: a session that exists stays as it is. */
  createV6(table: Table): Promise<View | Refusal> {
    if (this.#current() === NO_SESSION) {
      const change = begin(table, this.#world());
      this.#log.create(change);
      this.#state = change.state;
      void this.ctx.storage.setAlarm(change.state.progress.expiresAt);
      logLifeEvents(null, change.state);
    }
    return this.readV6();
  }

  async readV6(): Promise<View | Refusal> {
    const state = await this.#settled();
    return isRefusal(state) ? state : viewOf(this.#id, state);
  }

  async pageV6(after: number, limit: number): Promise<Page | Refusal> {
    const view = await this.readV6();
    return isRefusal(view) ? view : { view, rounds: this.#log.rounds(after, limit).map(viewOfRound) };
  }

  /** Made here, since a long game's takes more CPU time than the free plan gives a Worker. */
  async sheetV5(): Promise<Sheet | Refusal> {
    const view = await this.readV6();
    if (isRefusal(view)) return view;
    const length = unlessDamaged(() => sheetLength(view, this.#log));
    return isRefusal(length) ? length : { game: view.game, length, csv: sheetStream(view, this.#log) };
  }

  async identifyV5(caller: Caller): Promise<(Identity & { seats: number[] }) | Refusal> {
    const state = await this.#settled();
    if (isRefusal(state)) return state;
    const grant = grantOf(state.table, caller);
    return isRefusal(grant)
      ? grant
      : { role: grant.role, ids: grant.ids, seats: seatsOf(state.table, grant.ids) };
  }

  async applyV6(caller: Caller, command: Command, origin: string): Promise<Applied | Refusal> {
    await this.#settled();
    const before = this.#current();
    if (isRefusal(before)) return before;
    const change = step(before, caller, command, this.#world());
    if (isRefusal(change)) return change;
    const json = this.#commit(before, change)(origin);
    return {
      json,
      version: change.state.progress.version,
      isChanged: change.state !== before,
      round: roundsPlayed(before) + 1,
      seat: change.seat,
      ...(command.type === "take-seat" && { ids: idsOf(change.state.table, command.tokenHash) }),
    };
  }

  /** Every call gives the same session. Its id and choices are stored first, so that a crash cannot change them. */
  async rematchV6(caller: Caller, choices: Choices): Promise<View | Refusal> {
    const before = this.#current();
    if (isRefusal(before)) return before;
    const state = reserveRematch(
      this.#id,
      before,
      caller,
      choices,
      this.env.SESSIONS.newUniqueId().toString(),
    );
    if (isRefusal(state)) return state;
    this.#commit(before, { state, played: [] });
    await this.#rematcher.finish(state, { isJustReserved: state !== before });
    const { rematch } = state.progress;
    if (!rematch || isRefusal(this.#current())) return NO_SESSION;
    // An RPC result carries a disposer. Passed on as it is, it would become a stub that the Worker must dispose of.
    const next = structuredClone<View | Refusal>(await this.#sessionAt(rematch.id).readV6());
    return isRefusal(next) && next.refused === "not-found" ? NO_REMATCH : next;
  }

  async remove(caller: Caller): Promise<Refusal | null> {
    const state = this.#current();
    const table = isRefusal(state) ? this.#tableDespite(state) : state.table;
    const refusal = isRefusal(table) ? table : checkMayDelete(table, caller);
    if (refusal) return refusal;
    await this.erase();
    if (!isRefusal(state)) await this.#rematcher.eraseIfHalfMade(state);
    return null;
  }

  async erase(): Promise<void> {
    this.#state = null;
    this.#watchers.dismiss();
    await this.ctx.storage.deleteAll();
  }

  /** For the health check, whose object holds no session. The call fails unless the row is stored. */
  async tryWriting(): Promise<void> {
    this.ctx.storage.kv.put("checked", newSeed());
  }

  /** A socket cannot travel over RPC, so watchers come in through `fetch`. */
  override async fetch(request: Request): Promise<Response> {
    await this.#settled();
    const state = this.#current();
    if (isRefusal(state)) return Response.json(state);
    const { origin } = new URL(request.url);
    const webSocket = this.#watchers.admit(sessionJson(viewOf(this.#id, state)), origin, state.table);
    return new Response(null, { status: 101, webSocket, headers: { [SOCKET_MARK]: "1" } });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const state = this.#current();
    if (!isRefusal(state)) this.#watchers.receive(socket, message, state.table);
  }

  override webSocketClose(socket: WebSocket): void {
    const state = this.#current();
    if (!isRefusal(state)) this.#watchers.tellPresence(state.table, socket);
    socket.close(1000);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return untilDone(this.ctx.storage, info, () => this.#expireIfDue());
  }

  /** A move delays the expiry but not the alarm, which would cost a row. So an early alarm sets itself again. */
  async #expireIfDue(): Promise<void> {
    const state = this.#stored();
    if (state === NO_SESSION) return;
    if (state === DAMAGED) return this.#expireDamaged();
    const expiresAt = isRefusal(state) ? Date.now() + DAY_MS : state.progress.expiresAt;
    await (expiresAt <= Date.now() ? this.erase() : this.ctx.storage.setAlarm(expiresAt));
  }

  #stored(): State | Refusal {
    const state = this.#state ?? unlessDamaged(() => this.#log.load()) ?? NO_SESSION;
    if (!isRefusal(state)) this.#state = state;
    return state;
  }

  /** Checks the expiry itself, since an alarm may be late. */
  #current(): State | Refusal {
    const state = this.#stored();
    if (isRefusal(state) || state.progress.expiresAt > Date.now()) return state;
    // The caller cannot wait, so a failure is handed to the alarm, which is retried.
    this.erase().catch((error) => {
      logError("erase-failed", error);
      return this.ctx.storage.setAlarm(Date.now() + ERASE_AGAIN_MS);
    });
    return NO_SESSION;
  }

  /** First does what a crash or a migration has left undone: a half-made rematch, or a start that is due. */
  async #settled(): Promise<State | Refusal> {
    const state = this.#current();
    if (isRefusal(state)) return state;
    if (isDueToStart(state)) this.#commit(state, startOverdue(state, this.#world()));
    if (state.progress.rematch?.published === false)
      await this.#rematcher.finish(state).catch((error) => logError("rematch-failed", error));
    return this.#current();
  }

  #sessionAt(id: string): DurableObjectStub<GameSession> {
    return this.env.SESSIONS.get(this.env.SESSIONS.idFromString(id));
  }

  /** A damaged session can still be deleted if its table, which says who may do so, can be read. */
  #tableDespite(refusal: Refusal): Table | Refusal {
    return (refusal === DAMAGED && unlessDamaged(() => this.#log.loadTable())) || refusal;
  }

  /** A damaged session's expiry cannot be read, so it is erased one lifetime after an alarm first finds it so. */
  async #expireDamaged(): Promise<void> {
    const { storage } = this.ctx;
    const eraseAt = storage.kv.get<number>("eraseAt") ?? Date.now() + sessionLifetimeMs(this.env);
    if (eraseAt <= Date.now()) return this.erase();
    storage.kv.put("eraseAt", eraseAt);
    await storage.setAlarm(eraseAt);
  }

  #commit(before: State, change: Change): SessionJson {
    const { state } = change;
    const json = sessionJson(viewOf(this.#id, state));
    if (state === before) return json;
    this.#log.save(before, change);
    this.#state = state;
    // The expiry comes closer only after the owner has shortened the lifetime.
    const { expiresAt, version } = state.progress;
    if (expiresAt < before.progress.expiresAt) void this.ctx.storage.setAlarm(expiresAt);
    if (version !== before.progress.version) this.#watchers.tellSession(json);
    if (state.table !== before.table) this.#watchers.tellPresence(state.table);
    logLifeEvents(before, state);
    return json;
  }

  #playedRound(number: number): PlayedRound {
    const [round] = this.#log.rounds(number - 1, 1);
    if (round?.number !== number) throw new DamageError(`Round ${number} is missing from the log`);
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

function unlessDamaged<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DamageError)) throw error;
    logError("session-damaged", error);
    return DAMAGED;
  }
}
