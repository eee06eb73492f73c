import type { JSX } from "preact";
import type { Turn } from "../../../session/turn";
import { Copyable } from "../common/copyable";

/** A shell would run whatever a dishonest server put in a proof, so only these characters reach one. */
const SAFE_IN_SHELL = /^[\w,-]*$/;

/** Prints the commitment, and then the dice. */
function commandFor({ proof, rolls }: Turn): string | null {
  const entropy = proof.entropy.join(",");
  if (!SAFE_IN_SHELL.test(proof.seed + entropy)) return null;
  const count = rolls.flatMap((roll) => roll.dice).length;
  // A block has 32 bytes, and 1 byte in 64 gives no die, so one spare block is all but always enough.
  const blocks = [...Array(Math.ceil(count / 32) + 1).keys()].join(" ");
  return `SEED=${proof.seed}
printf 'commit:%s' "$SEED" | sha256sum
for block in ${blocks}; do printf '%s:%s' '${entropy}' $block | openssl dgst -sha256 -hmac "$SEED" -binary; done | od -An -v -tu1 | awk -v n=${count} '{ for (i = 1; i <= NF; i++) if ($i < 252 && n-- > 0) printf "%d%s", $i % 6 + 1, n ? " " : "\\n" }'`;
}

export function TurnProof({ turn }: { turn: Turn }): JSX.Element {
  const command = commandFor(turn);
  return (
    <div class="turn-proof">
      <dl class="proof">
        <dt>Commitment, shown before the turn</dt>
        <dd translate={false}>{turn.proof.commitment}</dd>
        <dt>Seed, shown after it</dt>
        <dd translate={false}>{turn.proof.seed}</dd>
        <dt>The players' randomness, by seat</dt>
        <dd translate={false}>{JSON.stringify(turn.proof.entropy)}</dd>
      </dl>
      {command && (
        <>
          <p>
            In a terminal, this prints the commitment and then the dice,{" "}
            {turn.rolls.flatMap((roll) => roll.dice).join(" ")}:
          </p>
          <Copyable text={command} copyLabel="Copy the command" />
        </>
      )}
    </div>
  );
}
