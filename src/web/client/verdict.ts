import type { Round, Session } from "../../api/types";
import { diceFrom } from "../../fairness/dice";
import { faultIn } from "../../fairness/proof";

/** What this browser noted before a round was played. */
export interface Note {
  commitment: string;
  /** By seat: the moves that it sent after noting the commitment. */
  sent: Record<number, SentMove>;
}

interface SentMove {
  entropy: string;
  /** Until the server accepts it, another device's move may rightly stand in its place. */
  isAccepted?: boolean;
}

export type Verdict =
  | { level: "verified" | "shared" | "committed" | "unwitnessed" | "replaced" }
  | { level: "failed"; reason: string };

/** `guessed` is what this browser guessed, by seat, as far as it remembers. */
export function judge(
  round: Round,
  players: Session["players"],
  note: Note | undefined,
  guessed: Record<number, string | undefined> = {},
): Verdict {
  const reason = contradiction(round, players);
  if (reason) return { level: "failed", reason };
  if (!note) return { level: "unwitnessed" };
  const { commitment, entropy } = round.proof;
  if (commitment !== note.commitment) {
    return { level: "failed", reason: "The commitment is not the one shown before the round." };
  }

  const ours = players.map(({ seat }) => seat).filter((seat) => note.sent[seat]);
  const altered = ours.filter(
    (seat) =>
      note.sent[seat]?.entropy !== entropy[seat] ||
      (guessed[seat] && guessed[seat] !== round.guesses?.[seat]),
  );
  if (altered.some((seat) => note.sent[seat]?.isAccepted)) {
    return { level: "failed", reason: "The round does not hold the move that the server accepted." };
  }
  if (altered.length > 0) return { level: "replaced" };
  if (ours.length === 0) return { level: "committed" };
  // Where another person sits, the server may have passed off entropy of its own as theirs.
  return { level: entropy.every((text, seat) => text === "" || ours.includes(seat)) ? "verified" : "shared" };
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
