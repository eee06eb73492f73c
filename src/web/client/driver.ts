// Runs the machine: feeds it what happens, and does what its state calls for.

import type { RoundsPage } from "../../api/types";
import { randomHex } from "../../fairness/hash";
import { roundsPath } from "../../session/paths";
import { gapAfter, isAcrossDevices, isSending } from "../match/read";
import { type CreateRequest, type Match, NEW_MATCH, type Request } from "../match/state";
import { type MatchEvent, update } from "../match/update";
import { ApiError, fetchJson } from "./api";
import { type Greeting, Live } from "./live";
import { keepTestimony, loadTestimony } from "./memory";
import { seatsOf } from "./opening";
import { carryOut } from "./requests";
import type { Surroundings } from "./surroundings";

/** After this long, the page says what it is sending. */
const SLOW_AFTER_MS = 700;

export class Driver {
  readonly surroundings: Surroundings;
  readonly #redraw: () => void;
  readonly #closed = new AbortController();
  readonly #underWay = new Set<string>();
  #match = NEW_MATCH;
  #live: { line: Live; greeting: string } | null = null;

  constructor(surroundings: Surroundings, redraw: () => void) {
    this.surroundings = surroundings;
    this.#redraw = redraw;
    const { signal } = this.#closed;
    addEventListener("online", () => this.dispatch({ type: "heard" }), { signal });
    addEventListener(
      "storage",
      ({ key }) => key?.endsWith(`witness:${this.#match.session?.id}`) && this.#recall(),
      { signal },
    );
  }

  get match(): Match {
    return this.#match;
  }

  ask(request: Extract<MatchEvent, { type: "asked" }>["request"]): void {
    this.dispatch({ type: "asked", request });
  }

  /** The first press also creates the session, as `table` describes it. */
  press(guess: string | undefined, table: CreateRequest["table"]): void {
    this.#recall();
    this.dispatch({ type: "pressed", press: { guess, entropy: randomHex(16) }, table });
  }

  /** The token is kept before it is sent, so a lost reply, a reload or a second tab all lead to the one seat. */
  takeSeat(name: string | undefined): void {
    const { session } = this.#match;
    if (session)
      this.ask({ type: "take-seat", name, token: this.surroundings.tokenForSeat(session.id, this.#match) });
  }

  dispatch(event: MatchEvent): void {
    if (this.#closed.signal.aborted) return;
    const before = this.#match;
    const match = update(before, event);
    this.#match = match;
    const { session, witness, outgoing } = match;
    // Before any move leaves, so that every tab knows it for ours.
    if (session && witness !== before.witness && event.type !== "recalled") keepTestimony(session, witness);
    this.surroundings.onChange(match, before);
    if (outgoing && isSending(match) && outgoing.request !== before.outgoing?.request)
      void this.#send(outgoing.request);
    this.#redraw();
    if (match.line === "gone") this.close();
    else this.#follow(match);
  }

  close(): void {
    this.#closed.abort();
    this.#live?.line.close();
  }

  async #send(request: Request): Promise<void> {
    const slow = setTimeout(() => this.dispatch({ type: "slowed", request }), SLOW_AFTER_MS);
    try {
      const reply = await carryOut(request, this.#match, (id) => this.surroundings.findKeys(id));
      // Ahead of the session, whose rounds are held against it.
      if (request.type === "open") this.#recall(reply.session.id);
      this.dispatch({ type: "answered", request, reply });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.dispatch({ type: "failed", request, failure: error });
      // A refusal often means that this page is behind.
      if (error.detail) this.#live?.line.poll();
    } finally {
      clearTimeout(slow);
    }
  }

  #recall(sessionId = this.#match.session?.id): void {
    const testimony = sessionId && loadTestimony(sessionId);
    if (testimony) this.dispatch({ type: "recalled", testimony });
  }

  #follow(match: Match): void {
    const { session, pass } = match;
    if (!session) return;
    const greeting: Greeting = isAcrossDevices(match) ? { token: pass?.token } : null;
    // A socket greets only once, so a new token needs a new one.
    if (this.#live?.greeting !== JSON.stringify(greeting)) {
      this.#live?.line.close();
      const line = new Live(session.id, greeting, (event) => this.dispatch(event));
      this.#live = { line, greeting: JSON.stringify(greeting) };
    }

    const after = gapAfter(match);
    if (after !== null) {
      this.#fetchOnce(`rounds after ${after}`, async () => {
        const { rounds } = await fetchJson<RoundsPage>(roundsPath(session.id, after));
        return { type: "got-rounds", rounds };
      });
    }
    if (pass && match.isPassInDoubt) {
      this.#fetchOnce(`seats ${pass.seats} at ${session.version}`, async () => {
        return { type: "got-seats", pass, seats: await seatsOf(session.id, pass.token) };
      });
    }
  }

  /** After a failure, or an answer that did not help, the next push, pong or poll asks again. */
  #fetchOnce(what: string, ask: () => Promise<MatchEvent>): void {
    if (this.#underWay.has(what)) return;
    this.#underWay.add(what);
    void ask()
      .then(
        (event) => this.dispatch(event),
        () => {},
      )
      .finally(() => this.#underWay.delete(what));
  }
}
