import type { Round, Session } from "../../api/types";
import { diceFrom } from "../../fairness/dice";
import { faultIn } from "../../fairness/proof";

/** What this browser noted before a round was played. */
export interface Note {
  commitment: string;
  /** By seat: the moves that it sent after noting the commitment. */
  sent: Record<number, SentMove>;
}

export interface SentMove {
  entropy: string;
  guess?: string;
  /** Until the server accepts it, another window's move may rightly stand in its place. */
  isAccepted?: boolean;
}

export type Verdict =
  { level: "verified" | "shared" | "committed" | "unwitnessed" } | { level: "failed"; reason: string };

export function judge(round: Round, players: Session["players"], note: Note | undefined): Verdict {
  const reason = contradiction(round, players) ?? (note && brokenPromise(round, note));
  if (reason) return { level: "failed", reason };
  if (!note) return { level: "unwitnessed" };

  const { entropy } = round.proof;
  const isOurs = (text: string, seat: number) => note.sent[seat]?.entropy === text;
  if (!entropy.some(isOurs)) return { level: "committed" };
  // Where another person sits, the server may have passed off entropy of its own as theirs.
  return { level: entropy.every((text, seat) => text === "" || isOurs(text, seat)) ? "verified" : "shared" };
}

function contradiction({ proof, rolls, guesses }: Round, players: Session["players"]): string | null {
  const dice = rolls.flatMap((roll) => roll.dice);
  const fault = faultIn(proof, dice);
  if (fault === "seed") return "The seed does not match its commitment.";
  if (fault === "dice") return "The dice do not follow from the seed.";

  const computers = players.filter((player) => player.kind === "computer");
  if (proof.entropy.length !== players.length || computers.some(({ seat }) => proof.entropy[seat] !== "")) {
    return "The proof has entropy that no person sent.";
  }
  const draw = diceFrom(proof.seed, proof.entropy);
  for (const _ of dice) draw();
  const isDrawn = ({ seat }: { seat: number }) => guesses?.[seat] === (draw() % 2 === 1 ? "odd" : "even");
  return guesses && !computers.every(isDrawn) ? "The computer's guess does not follow from the seed." : null;
}

function brokenPromise({ proof, guesses }: Round, note: Note): string | null {
  if (proof.commitment !== note.commitment) return "The commitment is not the one shown before the round.";
  for (const [seat, entropy] of proof.entropy.entries()) {
    const sent = note.sent[seat];
    if (!sent?.isAccepted) continue;
    if (sent.entropy !== entropy) return "The proof leaves out the entropy that this browser sent.";
    if (sent.guess && sent.guess !== guesses?.[seat])
      return "The guess is not the one that this browser sent.";
  }
  return null;
}
