import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveRecord } from "../../client/record";
import { lastTurn } from "../../match/screen/board";
import { LEVELS, levelShown } from "../../match/screen/fairness";
import { useGame } from "../game-context";
import { TurnProof } from "./turn-proof";

export function Proof(): JSX.Element {
  const { match, screen } = useGame();
  const { board, mark } = screen;
  const last = lastTurn(board);
  return (
    <>
      <ol class="rules">
        <li>
          Before each turn the server picks a secret seed, and shows its commitment: the SHA-256 of “commit:”
          and the seed. After that it cannot change the seed unnoticed.
        </li>
        <li>
          Your browser sends random text of its own with your move. The dice are worked out from both, with
          HMAC-SHA256, so neither side can choose them.
        </li>
        <li>The server then shows the seed, and your browser does the sum again.</li>
      </ol>
      {mark.level === "elsewhere" && <p>{LEVELS.elsewhere.meaning} The history shows where.</p>}
      {board.next && (
        <dl class="proof coming">
          <dt>Commitment for the coming turn</dt>
          <dd translate={false}>{board.next.commitment}</dd>
        </dl>
      )}
      {last && (
        <>
          <p>
            <b>The last turn, in round {last.round.number}.</b>{" "}
            {LEVELS[levelShown(match.log, last.round, last.turn)].meaning}
          </p>
          <TurnProof turn={last.turn} />
          <SaveRecord />
        </>
      )}
    </>
  );
}

function SaveRecord(): JSX.Element {
  const { match } = useGame();
  const [outcome, setOutcome] = useState("");
  function save(): void {
    setOutcome("Fetching the rounds…");
    saveRecord(match).then(
      // A sandboxed frame may not download, and is not told.
      (name) =>
        setOutcome(
          `Check it with: dicecup verify ${name}${origin === "null" ? ". If no file came, open the link to watch, and save it there." : ""}`,
        ),
      () => setOutcome("The rounds could not be fetched. Try again."),
    );
  }
  return (
    <div>
      <p>This page checks the dice and the guesses. To check the scoring too, save the whole game.</p>
      <button type="button" class="save" onClick={save}>
        Save the record
      </button>
      <p class="key" aria-live="polite">
        {outcome}
      </p>
    </div>
  );
}
