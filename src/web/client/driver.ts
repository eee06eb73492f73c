// Runs a match: feeds it what happens, and does the I/O that its state calls for.

import type { RoundsPage } from "../../api/types";
import { randomHex } from "../../fairness/hash";
import { roundsPath } from "../../session/paths";
import type { MatchEvent } from "../match/events";
import { gapAfter, isAcrossDevices, isSending, isSharedDevice } from "../match/read";
import type { Request } from "../match/requests";
import { type Screen, screenOf } from "../match/screen";
import type { Match } from "../match/state";
import { timersOf } from "../match/timers";
import { update } from "../match/update";
import { ApiError, fetchJson } from "./api";
import type { Environment } from "./environment";
import { type Greeting, Live } from "./live";
import { loadLog, saveLog } from "./memory";
import { KEYS } from "./older-releases";
import { fetchCredentials } from "./opening";
import { carryOut } from "./requests";

/** After this long, the page says what it is sending. */
const SLOW_AFTER_MS = 700;

type Dispatch = (event: MatchEvent) => void;

/** What the components draw from. */
export interface Game {
  match: Match;
  screen: Screen;
  dispatch: Dispatch;
}

export class Driver {
  readonly #environment: Environment;
  readonly #draw: (game: Game) => void;
  readonly #timers = new Map<string, number>();
  readonly #fetching = new Set<string>();
  #match: Match;
  #live: { connection: Live; key: string } | null = null;

  constructor(match: Match, environment: Environment, draw: (game: Game) => void) {
    this.#match = match;
    this.#environment = environment;
    this.#draw = draw;
    addEventListener("online", () => this.dispatch({ type: "heard" }));
    addEventListener("storage", ({ key }) => {
      if (key?.endsWith(KEYS.fairnessLog + this.#match.session?.id)) this.#loadLog();
      if (key?.endsWith(KEYS.credentials + this.#match.session?.id)) this.#adoptSavedSeat();
    });
    this.#act(match, undefined);
  }

  readonly dispatch: Dispatch = (event) => {
    // Another tab may have sent this very move already.
    if (event.type === "pressed") this.#loadLog();
    const before = this.#match;
    const match = update(before, event, randomHex(16));
    this.#match = match;
    // Saved before the move is sent, so that every tab knows the move as ours.
    if (match.session && match.log !== before.log && event.type !== "loaded-log")
      saveLog(match.session, match.log, isSharedDevice(match));
    this.#environment.onChange(match, before);
    this.#act(match, before.outgoing?.request);
  };

  #act(match: Match, sent: Request | undefined): void {
    // What arrives for a game after the page has moved on to the next is dropped.
    const report: Dispatch = (event) => match.number === this.#match.number && this.dispatch(event);
    const { outgoing } = match;
    if (outgoing && isSending(match) && outgoing.request !== sent) void this.#send(outgoing.request, report);
    this.#runTimers(match, report);
    this.#stayConnected(match, report);
    this.#fetchMissing(match, report);
    this.#draw({ match, screen: screenOf(match, this.#environment.facts(match)), dispatch: this.dispatch });
  }

  async #send(request: Request, report: Dispatch): Promise<void> {
    const slow = setTimeout(() => report({ type: "slowed", request }), SLOW_AFTER_MS);
    try {
      const reply = await carryOut(request, this.#match, this.#environment);
      // The log comes first, since the session's rounds are checked against it.
      if (request.type === "open") this.#loadLog(reply.session.id);
      report({ type: "answered", request, reply });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      report({ type: "failed", request, failure: error });
      // A refusal often means that this page is behind.
      if (error.detail) this.#live?.connection.poll();
    } finally {
      clearTimeout(slow);
    }
  }

  #loadLog(sessionId = this.#match.session?.id): void {
    const log = sessionId && loadLog(sessionId);
    if (log) this.dispatch({ type: "loaded-log", log });
  }

  /** Another tab may have taken a seat for this browser. */
  #adoptSavedSeat(): void {
    const { session, credentials: asked } = this.#match;
    const token = session && !asked?.seats.length && this.#environment.loadTokens(session.id).token;
    if (!token) return;
    fetchCredentials(session.id, token).then(
      (now) =>
        now &&
        this.#match.session?.id === session.id &&
        this.dispatch({ type: "got-credentials", asked, now }),
      // This tab then stays a watcher until it is reloaded.
      () => {},
    );
  }

  #runTimers(match: Match, report: Dispatch): void {
    const wanted = timersOf(match);
    for (const [key, handle] of this.#timers) {
      if (wanted.some((timer) => timer.key === key)) continue;
      clearTimeout(handle);
      this.#timers.delete(key);
    }
    for (const { key, ms } of wanted.filter((timer) => !this.#timers.has(timer.key)))
      this.#timers.set(
        key,
        setTimeout(() => report({ type: "elapsed", timer: key }), ms),
      );
  }

  #stayConnected(match: Match, report: Dispatch): void {
    const id = match.connection === "gone" ? undefined : match.session?.id;
    const greeting: Greeting = isAcrossDevices(match) ? { token: match.credentials?.token } : null;
    // A socket greets only once, so a new token needs a new socket.
    const key = JSON.stringify([id, greeting]);
    if (this.#live?.key === key) return;
    this.#live?.connection.close();
    this.#live = id ? { connection: new Live(id, greeting, report), key } : null;
  }

  #fetchMissing(match: Match, report: Dispatch): void {
    const { session, credentials: asked } = match;
    if (!session || match.connection === "gone") return;
    const after = gapAfter(match);
    if (after !== null) {
      const path = roundsPath(session.id, after);
      this.#once(path, async () =>
        report({ type: "got-rounds", rounds: (await fetchJson<RoundsPage>(path)).rounds }),
      );
    }
    if (asked && match.areCredentialsInDoubt) {
      this.#once(`seats ${asked.seats} at ${session.version}`, async () => {
        report({ type: "got-credentials", asked, now: await fetchCredentials(session.id, asked.token) });
      });
    }
  }

  /** After a failure, or an answer that did not help, the next push, pong or poll asks again. */
  #once(what: string, ask: () => Promise<void>): void {
    if (this.#fetching.has(what)) return;
    this.#fetching.add(what);
    void Promise.allSettled([ask()]).then(() => this.#fetching.delete(what));
  }
}
