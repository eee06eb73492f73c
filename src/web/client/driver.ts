// Runs a match: feeds it what happens, and does the I/O that its state calls for.

import type { RoundsPage } from "../../api/types";
import { randomHex } from "../../fairness/hash";
import { roundsPath } from "../../session/paths";
import type { MatchEvent } from "../match/events";
import { isTemporary, type Outgoing, type Request } from "../match/outgoing";
import { gapAfter, isAcrossDevices, isSharedDevice, takesPart } from "../match/read";
import { type Screen, screenOf } from "../match/screen";
import type { Match } from "../match/state";
import { timersOf } from "../match/timers";
import { update } from "../match/update";
import { ApiError, get } from "./api";
import { carryOut } from "./carry-out";
import type { Environment } from "./environment";
import { type Greeting, Live } from "./live";
import { loadLog, saveLog } from "./memory";
import { fetchAccess } from "./opening";
import { KEYS } from "./storage";

/** A page that has been hidden this long sends nothing, so that a forgotten tab costs the server's owner nothing. */
const SLEEP_AFTER_MS = 600_000;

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
  #isAsleep = false;
  #sleepTimer = 0;

  constructor(match: Match, environment: Environment, draw: (game: Game) => void) {
    this.#match = match;
    this.#environment = environment;
    this.#draw = draw;
    addEventListener("online", () => this.#isAsleep || this.dispatch({ type: "heard" }));
    document.addEventListener("visibilitychange", () => this.#followVisibility());
    addEventListener("storage", ({ key }) => {
      if (key?.endsWith(KEYS.fairnessLog + this.#match.session?.id)) this.#loadLog();
      if (key?.endsWith(KEYS.access + this.#match.session?.id)) this.#findAccess();
    });
    this.#followVisibility();
    this.#act(match, null);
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
    this.#act(match, before.outgoing);
    // Whoever has just joined may be this browser, through a request whose reply never came.
    if (match.comings !== before.comings && !match.outgoing && match.credentials?.ids.length === 0)
      this.#findAccess();
  };

  #act(match: Match, sent: Outgoing | null): void {
    // What arrives for a game after the page has moved on to the next is dropped.
    const report: Dispatch = (event) => match.number === this.#match.number && this.dispatch(event);
    const { outgoing } = match;
    if (outgoing && (outgoing.request !== sent?.request || outgoing.tries !== sent.tries))
      void this.#send(outgoing.request, report);
    this.#runTimers(match, report);
    this.#stayConnected(match, report);
    this.#fetchRounds(match, report);
    this.#draw({ match, screen: screenOf(match, this.#environment.facts(match)), dispatch: this.dispatch });
  }

  #followVisibility(): void {
    clearTimeout(this.#sleepTimer);
    if (document.hidden) {
      this.#sleepTimer = setTimeout(() => {
        this.#isAsleep = true;
        this.#act(this.#match, this.#match.outgoing);
      }, SLEEP_AFTER_MS);
    } else if (this.#isAsleep) {
      this.#isAsleep = false;
      this.dispatch({ type: "retried" });
      this.#live?.connection.poll();
      this.#findAccess();
    }
  }

  async #send(request: Request, report: Dispatch): Promise<void> {
    try {
      const reply = await carryOut(request, this.#match, this.#environment.loadAccess);
      if (!reply) return report({ type: "erased", isByUs: true });
      // Another session's rounds are checked against what this browser has logged of it.
      const log = reply.session.id !== this.#match.session?.id && loadLog(reply.session.id);
      report({ type: "answered", request, reply: log ? { ...reply, log } : reply });
      if (this.#match.outage) this.#live?.connection.poll();
    } catch (error) {
      // Any other error, such as a reply of the wrong shape, also leaves the outcome unknown.
      if (!(error instanceof ApiError)) console.error(error);
      const failure = error instanceof ApiError ? error : new ApiError("internal");
      report({ type: "failed", request, failure });
      // A refusal often means that this page is behind.
      if (!isTemporary(failure)) this.#live?.connection.poll();
    }
  }

  #loadLog(): void {
    const log = this.#match.session && loadLog(this.#match.session.id);
    if (log) this.dispatch({ type: "loaded-log", log });
  }

  /** Another tab may have joined for this browser. If the server cannot say, this tab's own Join gets the same seat. */
  #findAccess(): void {
    const match = this.#match;
    if (!match.session || takesPart(match) || this.#isAsleep) return;
    fetchAccess({ token: match.credentials?.token }, match.session, this.#environment.loadAccess()).then(
      ({ credentials }) => {
        const isNews = JSON.stringify(credentials) !== JSON.stringify(this.#match.credentials);
        if (isNews && match.number === this.#match.number)
          this.dispatch({ type: "found-access", credentials });
      },
      console.warn,
    );
  }

  #runTimers(match: Match, report: Dispatch): void {
    const wanted = this.#isAsleep ? [] : timersOf(match);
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
    const id = match.isErased || this.#isAsleep ? undefined : match.session?.id;
    const token = takesPart(match) ? match.credentials?.token : undefined;
    const greeting: Greeting = isAcrossDevices(match) ? { token } : null;
    // A socket greets only once, so a new token needs a new socket.
    const key = JSON.stringify([id, greeting]);
    if (this.#live?.key === key) return;
    this.#live?.connection.close();
    this.#live = id ? { connection: new Live(id, greeting, report), key } : null;
  }

  /** After a failure, the next push, pong or poll asks again. */
  #fetchRounds(match: Match, report: Dispatch): void {
    const after = gapAfter(match);
    if (!match.session || after === null || match.isErased || this.#isAsleep) return;
    const path = roundsPath(match.session.id, after);
    if (this.#fetching.has(path)) return;
    this.#fetching.add(path);
    get<RoundsPage>(path)
      .then(({ rounds }) => report({ type: "got-rounds", rounds }), console.warn)
      .finally(() => this.#fetching.delete(path));
  }
}
