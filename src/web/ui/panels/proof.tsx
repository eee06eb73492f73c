import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveRecord } from "../../client/record";
import { lastTurn } from "../../match/screen/board";
import { Action } from "../common/action";
import { IS_FRAMED, OutsideLink } from "../common/outside-link";
import { Panel } from "../common/panel";
import { useGame } from "../game-context";
import { TurnProof } from "./turn-proof";

export function Proof(): JSX.Element {
  const { board, fairness } = useGame().screen;
  const last = lastTurn(board);
  return (
    <>
      <p>{fairness.explanation}</p>
      <Panel title="Check it yourself">
        <p>
          The secret number is called the seed. Before a turn, the server shows its commitment: the SHA-256 of
          “commit:” and the seed. The dice come from the seed and the players' randomness, by HMAC-SHA256.
        </p>
        {board.next && (
          <dl class="proof coming">
            <dt>Commitment for the coming turn</dt>
            <dd translate={false}>{board.next.commitment}</dd>
          </dl>
        )}
        {last && (
          <>
            <h2>The last turn, in round {last.round.number}</h2>
            <TurnProof turn={last.turn} />
            <SaveRecord />
          </>
        )}
      </Panel>
    </>
  );
}

function SaveRecord(): JSX.Element {
  const { match } = useGame();
  const [outcome, setOutcome] = useState("");
  function save(): void {
    setOutcome("Fetching the rounds…");
    // A sandboxed frame may block the download without telling us.
    const fallback = IS_FRAMED ? ". If no file came, open the link to watch, and save it there." : "";
    saveRecord(match).then(
      (name) => setOutcome(`Check it with: dicecup verify ${name}${fallback}`),
      () => setOutcome("The rounds could not be fetched. Try again."),
    );
  }
  return (
    <>
      <p>This page checks the dice and the guesses. To check the scoring too, save the whole game.</p>
      <Action onPress={save}>Save the record</Action>
      <p class="key" aria-live="polite">
        {outcome}
      </p>
      <OutsideLink href="/docs#verify">How to check a saved record</OutsideLink>
    </>
  );
}
