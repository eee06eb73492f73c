// What the page knows of one session. Replies, pushes and polls arrive in any order and all end up here.

import type { Round, RoundsPage, Session } from "../../api/types";
import { get, insist } from "./api";
import { REMEMBERED_ROUNDS, Witness } from "./witness";

export class SessionRecord {
  session: Session;
  readonly witness: Witness;
  readonly #rounds = new Map<number, Round>();
  /** Every round from the start of the page's window up to this one is known. */
  #completeTo: number;
  #isFilling = false;

  constructor(session: Session) {
    this.session = session;
    this.witness = new Witness(session.id);
    this.#completeTo = Math.max(0, session.roundsPlayed - REMEMBERED_ROUNDS);
    this.take(session);
  }

  /** Oldest first. */
  get rounds(): Round[] {
    return [...this.#rounds.values()].sort((a, b) => a.number - b.number);
  }

  take(session: Session): void {
    if (session.version > this.session.version) this.session = session;
    if (session.lastRound) this.#takeRound(session.lastRound);
    // A commitment is worth keeping only while its round is still to come.
    if (session.roundsPlayed === this.session.roundsPlayed) this.witness.keepCommitment(session);
  }

  /** Fetches the rounds that went by unseen, and says whether there were any. */
  async fillGaps(): Promise<boolean> {
    const before = this.#completeTo;
    if (this.#isFilling) return false;
    this.#isFilling = true;
    try {
      while (this.#completeTo < this.session.roundsPlayed) {
        const after = this.#completeTo;
        const page = await insist(() =>
          get<RoundsPage>(`/sessions/${this.session.id}/rounds?after=${after}&limit=200`),
        );
        for (const round of page.rounds) this.#takeRound(round);
        if (this.#completeTo === after) break;
      }
    } catch {
      // The next push, pong or poll tries again.
    }
    this.#isFilling = false;
    return this.#completeTo > before;
  }

  #takeRound(round: Round): void {
    this.#rounds.set(round.number, round);
    this.witness.check(round, this.session.players);
    while (this.#rounds.has(this.#completeTo + 1)) this.#completeTo++;
  }
}
