// The mark that says how far the last round's dice were checked, and the details behind it.

import type { JSX } from "preact";
import type { Round } from "../../api/types";
import type { Verdict } from "../client/verdict";
import { Panel } from "./panel";

export const MARKS: Record<Verdict["level"], { title: string; short: string; meaning: string }> = {
  verified: {
    title: "Dice verified",
    short: "Verified",
    meaning:
      "The server committed to its seed first. Only then did this browser add its own randomness, so the server could not choose the dice.",
  },
  shared: {
    title: "Dice verified, with both players' randomness",
    short: "Shared",
    meaning:
      "The seed is the one committed to, and this browser's randomness is in the dice. The server and the other player could choose them only by working together.",
  },
  committed: {
    title: "Dice match the commitment",
    short: "Watched",
    meaning:
      "This browser saw the commitment before the round, so the seed was not changed. It added no randomness of its own.",
  },
  unwitnessed: {
    title: "Dice not witnessed",
    short: "Unseen",
    meaning:
      "This browser did not see the commitment before the round. The record agrees with itself, which is all that it can show.",
  },
  replaced: {
    title: "Not the move you sent",
    short: "Not yours",
    meaning:
      "The round holds another move than the one this browser sent. Unless you also played it from elsewhere, do not trust it.",
  },
  failed: { title: "Dice check failed", short: "Failed", meaning: "The proof does not hold." },
};

interface Props {
  rounds: Round[];
  verdicts: Map<number, Verdict>;
}

export function Fairness({ rounds, verdicts }: Props): JSX.Element {
  const firstWith = (wanted: Verdict["level"]) =>
    rounds.find(({ number }) => verdicts.get(number)?.level === wanted);
  const round = firstWith("failed") ?? firstWith("replaced") ?? rounds.at(-1);
  const level = round && verdicts.get(round.number)?.level;
  return (
    <Panel class={`mark ${level ?? ""}`} title={level ? MARKS[level].title : "Fair dice"}>
      {round && level ? (
        <>
          <p>
            Round {round.number}. {MARKS[level].meaning} The check covers the dice and the guesses, not the
            scoring.
          </p>
          <dl class="proof">
            <dt>Commitment</dt>
            <dd>{round.proof.commitment}</dd>
            <dt>Seed</dt>
            <dd>{round.proof.seed}</dd>
            <dt>Entropy, by seat</dt>
            <dd>{JSON.stringify(round.proof.entropy)}</dd>
          </dl>
        </>
      ) : (
        <p>
          Before each round the server commits to a secret seed. This browser then adds randomness of its own,
          and afterwards checks the dice against both.
        </p>
      )}
    </Panel>
  );
}

export function FailedCheck({ verdicts }: Pick<Props, "verdicts">): JSX.Element | null {
  for (const [number, verdict] of verdicts) {
    if (verdict.level !== "failed") continue;
    return (
      <p class="alarm" role="alert">
        <strong>Round {number} failed its check.</strong> {verdict.reason} Do not trust this game.
      </p>
    );
  }
  return null;
}
