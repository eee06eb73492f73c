// Keeps what the server promised and what this browser sent, to hold each proof against them.

import type { Round, Session } from "../../api/types";
import { randomHex } from "../../fairness/hash";
import { load, save } from "./storage";
import { judge, type Note, type Verdict } from "./verdict";

/** How many rounds back the page looks after a reload. */
export const REMEMBERED_ROUNDS = 200;

type Notes = Record<string, Note>;

export class Witness {
  readonly verdicts = new Map<number, Verdict>();
  readonly #key: string;
  readonly #notes: Notes = {};
  /** By round and seat. Never stored: on a shared device, storage would show a guess to the next player. */
  readonly #guesses: Record<number, Record<number, string | undefined>> = {};

  constructor(sessionId: string) {
    this.#key = `notes:${sessionId}`;
    this.#readStored();
  }

  /** The first commitment shown for a round is the one that counts. */
  keepCommitment({ next }: Session): void {
    if (!next || this.#notes[next.round]) return;
    this.#readStored();
    this.#notes[next.round] ??= { commitment: next.commitment, sent: {} };
    this.#store(next.round);
  }

  /** Gives the move's entropy. That is made only once the commitment is kept, and stays the same for a resend. */
  prepareMove(round: number, seat: number, guess?: string): string {
    this.#readStored();
    const note = this.#notes[round];
    if (!note) throw new Error(`No commitment is kept for round ${round}`);
    note.sent[seat] ??= { entropy: randomHex(16) };
    this.#guesses[round] = { ...this.#guesses[round], [seat]: guess };
    this.#store(round);
    return note.sent[seat].entropy;
  }

  markAccepted(round: number, seat: number): void {
    this.#readStored();
    const sent = this.#notes[round]?.sent[seat];
    if (sent) sent.isAccepted = true;
    this.#store(round);
  }

  /** Every copy of a round is checked, and a failure stands. */
  check(round: Round, players: Session["players"]): void {
    const { number } = round;
    if (this.verdicts.get(number)?.level === "failed") return;
    this.verdicts.set(number, judge(round, players, this.#notes[number], this.#guesses[number]));
  }

  /** Another tab may have added notes of its own. */
  #readStored(): void {
    for (const [round, stored] of Object.entries(load<Notes>(this.#key) ?? {})) {
      const own = this.#notes[round];
      this.#notes[round] = { ...stored, ...own, sent: { ...stored.sent, ...own?.sent } };
    }
  }

  #store(latest: number): void {
    const recent = Object.entries(this.#notes).filter(
      ([round]) => Number(round) >= latest - REMEMBERED_ROUNDS,
    );
    save(this.#key, Object.fromEntries(recent));
  }
}
