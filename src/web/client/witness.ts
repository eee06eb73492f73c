// Keeps what the server promised and what this browser sent, to hold each proof against them.

import type { Round, Session } from "../../api/types";
import { randomHex } from "../../fairness/hash";
import { load, save } from "./storage";
import { judge, type Note, type SentMove, type Verdict } from "./verdict";

/** How many rounds back the page looks after a reload. */
export const REMEMBERED_ROUNDS = 200;

export class Witness {
  readonly verdicts = new Map<number, Verdict>();
  readonly #key: string;
  readonly #notes: Record<number, Note>;

  constructor(sessionId: string) {
    this.#key = `notes:${sessionId}`;
    this.#notes = load(this.#key) ?? {};
  }

  /** The first commitment shown for a round is the one that counts. */
  keepCommitment({ next }: Session): void {
    if (!next || this.#notes[next.round]) return;
    this.#notes[next.round] = { commitment: next.commitment, sent: {} };
    this.#store(next.round);
  }

  /** Entropy is made only for a round whose commitment is kept, and stays the same for a resend. */
  entropyFor(round: number, seat: number): string {
    const { sent } = this.#noteFor(round);
    sent[seat] ??= { entropy: randomHex(16) };
    this.#store(round);
    return sent[seat].entropy;
  }

  markAccepted(round: number, seat: number, move: SentMove): void {
    this.#noteFor(round).sent[seat] = { ...move, isAccepted: true };
    this.#store(round);
  }

  /** Every copy of a round is checked, and a failure stands. */
  check(round: Round, players: Session["players"]): void {
    if (this.verdicts.get(round.number)?.level === "failed") return;
    this.verdicts.set(round.number, judge(round, players, this.#notes[round.number]));
  }

  #noteFor(round: number): Note {
    const note = this.#notes[round];
    if (!note) throw new Error(`No commitment is kept for round ${round}`);
    return note;
  }

  #store(latest: number): void {
    const recent = Object.entries(this.#notes).filter(
      ([round]) => Number(round) >= latest - REMEMBERED_ROUNDS,
    );
    // Guesses stay in memory: on a shared device, storage would show one to the next player.
    const json = JSON.stringify(Object.fromEntries(recent), (key, value) =>
      key === "guess" ? undefined : value,
    );
    save(this.#key, JSON.parse(json));
  }
}
